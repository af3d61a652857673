#include "ui/document/challenge.h"

#include "engine/problems.h"
#include "ui/files/messages.h"
#include "ui/problems/problems.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

/// Returns the numbers in a typed answer, in the form of `answerOnOneLine`.
QString numbersTypedIn(const QString& text) {
    static const QRegularExpression separators(R"([\s,/]+)");
    return text.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts).join(' ');
}

} // namespace

Challenge::Attempt Challenge::firstAttempt(const Scene& scene, const QString& mistake) {
    const ProblemUi& problem = scene.problem();
    const QString own =
        scene.grid().cells.rows.size() <= 32 ? onOneLine(problem.engine().write(scene.input())) : QString();
    const bool isUsable = !own.isEmpty() && own.size() <= maxInputLength / 2;
    return {mistake, isUsable ? own : onOneLine(problem.exampleText("sample-1"))};
}

Challenge::Challenge(const ProblemUi& problem, const QString& first, Attempt& attempt, const ViewState& start)
    : problem_(problem), attempt_(attempt) {
    page_.adoptChoicesOf(start);
    accept(first, {&problem.engine()});
    typeInput(attempt.input);
}

bool Challenge::accept(QString text, const ReadOptions& options) {
    ParsedText parsed =
        read(std::make_shared<const std::string>(text.replace('/', '\n').toStdString()), problems(), options);
    if (text.size() > maxInputLength) {
        error_ = fill(Text::tr("The input is too long: the limit here is %1 characters."), maxInputLength);
    } else if (const Diagnostic* diagnostic = parsed.firstError()) {
        error_ = describeDiagnostic(*diagnostic, parsed).withLine();
    } else if (parsed.cases.size() != 1) {
        error_ = Text::tr("Give only one input.");
    } else {
        error_.clear();
        parsed_ = std::move(parsed);
    }
    return error_.isEmpty();
}

void Challenge::typeInput(const QString& text) {
    attempt_.input = text;
    accept(text, {&problem_.engine()});
    show(Stage::Open);
}

void Challenge::edit(const ValueEdits& edits) {
    if (edits.empty()) {
        return;
    }
    // A typed text may have a layout that takes no new values, so the edits go into the judge's.
    std::string text = problem_.engine().write(input());
    const ParsedText plain =
        read(std::make_shared<const std::string>(text), problems(), {&problem_.engine()});
    const TextEdit change = toTextEdit(plain, plain.cases.front(), edits);
    typeInput(onOneLine(text.replace(change.span.offset, change.span.length, change.text)));
}

void Challenge::check() {
    if (!isOpen()) {
        return;
    }
    if (accept(attempt_.input, {&problem_.engine()}) &&
        accept(toText(problem_.engine().write(input())), {.problem = &problem_.engine(), .strict = true}) &&
        numbersTypedIn(attempt_.answer).isEmpty()) {
        error_ = Text::tr("First say what the right answer is.");
    }
    if (!error_.isEmpty()) {
        show(Stage::Open);
        return;
    }
    const bool isExposed = exposes(problem_, input(), attempt_.mistake);
    if (isExposed && isAnsweredRightly()) {
        const qint64 size = challengeSizeOf(problem_, input());
        attempt_.bestSize = std::min(size, attempt_.bestSize.value_or(size));
    }
    show(isExposed ? Stage::Exposed : Stage::Passed);
}

bool Challenge::isAnsweredRightly() const {
    return numbersTypedIn(attempt_.answer) == answerOnOneLine(problem_.engine().answer(input()));
}

QString Challenge::verdict() const {
    return fill(isAnsweredRightly() ? Text::tr("Correct: the answer is %1.")
                                    : Text::tr("Incorrect: the answer is %1."),
                answerOnOneLine(problem_.engine().answer(input())));
}

void Challenge::show(Stage stage) {
    const ViewState before = page_.view;
    const bool staysOpen = std::exchange(stage_, stage) == Stage::Open && isOpen();
    if (isOpen()) {
        page_ = askingPage(problem_, input(), attempt_.mistake);
        page_.view.selection = staysOpen ? before.selection : std::nullopt;
        page_.view.notice = error_;
    } else {
        error_.clear();
        page_ = stage == Stage::Solution ? solutionPage(problem_, attempt_.mistake)
                                         : resultPage(problem_, input(), attempt_.mistake, verdict());
    }
    if (stage == Stage::Exposed && isAnsweredRightly()) {
        page_.view.notice +=
            '\n' +
            fill(Text::tr("Its size is %1, the sum of its numbers. Stepboard's own input has size %2."),
                 challengeSizeOf(problem_, input()),
                 challengeSizeOf(problem_, smallestExposingInput(problem_, attempt_.mistake)));
    }
    page_.adoptChoicesOf(before);
    page_.view = page_.scene->clamped(page_.view);
}

} // namespace stepboard
