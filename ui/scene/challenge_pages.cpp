#include "ui/scene/challenge_pages.h"

#include "engine/check/shrink.h"
#include "ui/base/text.h"

#include <mutex>

namespace stepboard {

void ChallengePage::adoptChoicesOf(const ViewState& user) {
    view.codeLanguage = user.codeLanguage;
    view.layers = user.layers;
    view.layers.erase(std::string(answerLayer.id));
}

QStringList challengesOf(const ProblemUi& problem) {
    return mapToList<QStringList>(problem.engine().checking().wrongAnswerIds({}), &QString::fromStdString);
}

qint64 challengeSizeOf(const ProblemUi& problem, const AnyInput& input) {
    qint64 sum = 0;
    for (const QString& word : toText(problem.engine().write(input)).simplified().split(' ')) {
        sum += word.toInt();
    }
    return sum;
}

AnyInput smallestExposingInput(const ProblemUi& problem, const QString& mistake) {
    static std::mutex mutex;
    static QHash<QString, AnyInput> found;
    const std::scoped_lock lock(mutex);
    const QString key = problem.id() + '/' + mistake;
    if (!found.contains(key)) {
        found[key] = exampleOfMistake(problem.engine(), {mistake.toStdString()});
    }
    return found[key];
}

bool exposes(const ProblemUi& problem, const AnyInput& input, const QString& mistake) {
    return problem.engine().answerWithMistake(mistake.toStdString(), input, {}) !=
           problem.engine().answer(input);
}

ChallengePage askingPage(const ProblemUi& problem, const AnyInput& input, const QString& mistake) {
    Settings settings = problem.settingsForMistake(mistake.toStdString());
    settings.comparison = {};
    const ScenePtr scene = problem.solveWith(input, settings);
    ViewState view{.settings = settings,
                   .concealed = true,
                   .prompt =
                       Text::tr("Find an input on which this program is wrong, and say its right answer. "
                                "The smaller its numbers, the better."),
                   .hiddenMistake = mistake.toStdString()};
    QStringList panels("code");
    for (const Panel& panel : scene->panels(view)) {
        panels += panel.showsInput ? QStringList(panel.id) : QStringList();
    }
    view.parts = {.legend = false, .code = true, .panels = panels, .largePanels = true};
    return {scene, view};
}

ChallengePage resultPage(const ProblemUi& problem, const AnyInput& input, const QString& mistake,
                         const QString& verdict) {
    const std::string id = mistake.toStdString();
    ViewState view{.position = {.step = lastStep}, .parts = {.legend = false, .answerButton = false}};
    if (exposes(problem, input, mistake)) {
        const MistakeText text = problem.mistakeText(id);
        view.settings = problem.settingsForMistake(id);
        problem.chooseTwoRuns(view.settings);
        view.notice = verdict + ' ' +
                      fill(Text::tr("The program prints %1, so this input breaks it."),
                           answerOnOneLine(problem.engine().answerWithMistake(id, input, {}))) +
                      '\n' + fill(Text::tr("The mistake: %1. %2"), text.name, text.fix);
    } else {
        view.notice = verdict + ' ' + Text::tr("The program gets this input right, so try another.");
    }
    const ScenePtr scene = problem.solveWith(input, view.settings);
    return {scene, scene->clamped(view)};
}

ChallengePage solutionPage(const ProblemUi& problem, const QString& mistake) {
    const AnyInput input = smallestExposingInput(problem, mistake);
    constexpr QChar wideSpace(0x2002);
    return resultPage(
        problem, input, mistake,
        fill(Text::tr("One such input is “%1”, where a slash starts a new line. Its answer is %2."),
             onOneLine(problem.engine().write(input)).replace(' ', wideSpace),
             answerOnOneLine(problem.engine().answer(input))));
}

QString onOneLine(std::string_view text) {
    return toText(text).trimmed().replace('\n', " / ");
}

QString answerOnOneLine(const Answer& answer) {
    return toText(formatAnswer(answer)).simplified();
}

} // namespace stepboard
