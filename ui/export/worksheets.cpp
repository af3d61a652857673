#include "ui/export/worksheets.h"

#include "ui/base/text.h"
#include "ui/export/worksheet_figure.h"

#include <set>

namespace stepboard {
namespace {

constexpr int maxQuestions = 10;
constexpr int maxQuestionLength = 300;
constexpr int pageTime = 250;

Outcome<std::vector<AnyInput>> similarInputs(const Scene& model, const Method& method, int copies,
                                             Random& random, const Progress& progress) {
    constexpr int maxTries = 200;
    constexpr int triesForANewAnswer = 8; // Neighbours should gain nothing by looking across.
    const Problem& problem = model.problem().engine();
    const auto exercises = model.exercises();
    std::vector<AnyInput> made;
    std::set<std::string> texts;
    for (int tries = 0; countOf(made) < copies; ++tries) {
        progress.report(countOf(made), copies);
        const std::optional<AnyInput> input =
            tries < maxTries ? exercises->similarInput(random) : std::nullopt;
        if (!input) {
            return Failure{fill(Text::tr("you asked for %1 different sheets, but only %2 like this input "
                                         "could be made. Ask for fewer, or use another input"),
                                copies, made.size())};
        }
        const bool repeatsAnswer = !made.empty() && tries < triesForANewAnswer &&
                                   problem.answer(*input, method) == problem.answer(made.back(), method);
        if (!repeatsAnswer && texts.insert(problem.write(*input)).second) {
            made.push_back(*input);
            tries = -1;
        }
    }
    return made;
}

/// Returns the input of each worksheet. One student's worksheets are consecutive.
Outcome<std::vector<AnyInput>> inputsFor(const Scene& scene, const ViewState& view,
                                         const ExportOptions& options, const Progress& progress) {
    const std::vector<AnyInput> cases = options.cases.empty() ? std::vector{scene.input()} : options.cases;
    const Method& method = view.settings.method;
    std::vector<AnyInput> inputs(cases.size() * options.copies.value_or(1));
    Random random(options.seed);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const ScenePtr model = scene.problem().solve(cases[index], method, {}, progress);
        Outcome<std::vector<AnyInput>> made = std::vector{cases[index]};
        if (const Outcome<Worksheet> fits = model->exercises()->worksheet(view); !fits) {
            made = fits.error();
        } else if (options.copies) {
            made = similarInputs(*model, method, *options.copies, random, progress);
        }
        if (!made) {
            return cases.size() == 1
                       ? made
                       : Failure{fill(Text::tr("case %1: %2"), index + 1, made.error().message)};
        }
        for (std::size_t copy = 0; copy < made->size(); ++copy) {
            inputs[copy * cases.size() + index] = (*made)[copy];
        }
    }
    return inputs;
}

/// Returns a worksheet's code: the seed and its number, which are enough to make it again.
QString codeOf(int index, int count, const ExportOptions& options) {
    if (options.copies) {
        return QString("%1-%2")
            .arg(options.seed)
            .arg(index + 1, std::max(2, digitCount(count)), 10, QChar('0'));
    }
    return count > 1 ? QString::number(index + 1) : QString();
}

} // namespace

Outcome<> planWorksheets(Sheets& sheets, const Scene& scene, const ViewState& view,
                         const ExportOptions& options, const Progress& progress) {
    if (options.questions.size() > maxQuestions ||
        std::ranges::any_of(options.questions,
                            [](const QString& each) { return each.size() > maxQuestionLength; })) {
        return Failure{
            fill(Text::tr("a worksheet takes up to %1 questions of your own, each of up to %2 characters"),
                 maxQuestions, maxQuestionLength)};
    }
    const Outcome<std::vector<AnyInput>> inputs = inputsFor(scene, view, options, progress);
    if (!inputs) {
        return inputs.error();
    }
    const int count = countOf(*inputs);
    const int sides = questionsFitOnFront(options.questions) ? 1 : 2;
    const QStringList names = options.copies || count > 1 ? numberedSuffixes(count) : QStringList{""};
    QStringList keys;
    for (int index = 0; index < count; ++index) {
        // A file's first case has the name that it has when it is the only one.
        const QString name = index == 0 && !options.copies ? QString() : names[index];
        sheets.fileSuffixes << QStringList{name, name + "-back"}.first(sides);
        keys << name + answerKeySuffix;
    }
    sheets.fileSuffixes << keys;
    sheets.count = count * (sides + 1);
    sheets.firstAnswerKey = count * sides;
    sheets.makeSheet = [&problem = scene.problem(),
                        all = std::make_shared<const std::vector<AnyInput>>(*inputs), view, options, count,
                        sides](int page, const Progress& watch) {
        const bool isKey = page >= count * sides;
        const int index = isKey ? page - count * sides : page / sides;
        const auto solved = [&](const Method& method) {
            return problem.solve((*all)[index], method, {}, watch);
        };
        const ScenePtr asShown = solved(view.settings.method);
        Worksheet content = *asShown->exercises()->worksheet(view);
        content.blankView.concealed = true;
        const auto side =
            isKey ? WorksheetPage::Side::AnswerKey : static_cast<WorksheetPage::Side>(page % sides);
        // A worksheet is about the problem itself, whichever algorithm or overlay is on show.
        const Method& own = content.answerKeyView.settings.method;
        return Sheet{worksheetFigure({own == view.settings.method ? asShown : solved(own), content, side,
                                      options.title, codeOf(index, count, options), options.questions}),
                     isKey ? content.answerKeyView : content.blankView, pageTime};
    };
    return Done{};
}

} // namespace stepboard
