#include "ui/export/worksheets.h"

#include "ui/base/text.h"
#include "ui/export/answer_table.h"
#include "ui/export/worksheet_figure.h"

#include <set>

namespace stepboard {
namespace {

constexpr int maxQuestions = 10;
constexpr int maxQuestionLength = 300;
constexpr int pageTime = 250;

using Tasks = std::vector<Worksheet::Task>;

Tasks tasksOf(const ProblemUi& problem, const AnyInput& input, const ViewState& view,
              const Progress& progress) {
    return problem.solve(input, view.settings.method, {}, progress)->exercises()->worksheet(view)->tasks;
}

/// Counts the answers on a class's sheets, so that copying from another student gains little.
class AnswerTally {
public:
    /// Returns 0 if no answer of this sheet is on more than about half of the sheets, and not all are those
    /// of the last sheet. Otherwise it is the larger, the worse the sheet is.
    int costOf(const Tasks& tasks) const {
        int cost = mapToList<QStringList>(tasks, &Worksheet::Task::answer) == last_ ? 1 : 0;
        for (int task = 0; task < countOf(tasks); ++task) {
            // An answer that never differs is about the figure that all sheets share.
            const int excess = counts_.value({task, tasks[task].answer}) - sheets_ / 2;
            cost += varies_.contains(task) ? 2 * std::max(0, excess) : 0;
        }
        return cost;
    }

    /// Notes which answers of a possible sheet differ from those of the last one.
    void consider(const Tasks& tasks) {
        for (int task = 0; task < std::min(countOf(tasks), countOf(last_)); ++task) {
            if (tasks[task].answer != last_[task]) {
                varies_.insert(task);
            }
        }
    }

    void add(const Tasks& tasks) {
        ++sheets_;
        last_ = mapToList<QStringList>(tasks, &Worksheet::Task::answer);
        for (int task = 0; task < countOf(tasks); ++task) {
            ++counts_[{task, tasks[task].answer}];
        }
    }

private:
    int sheets_ = 0;
    QStringList last_;
    QMap<std::pair<int, QString>, int> counts_;
    std::set<int> varies_;
};

Outcome<std::vector<AnyInput>> similarInputs(const Scene& model, const ViewState& view, int copies,
                                             Random& random, const Progress& progress) {
    constexpr int maxTries = 200;
    constexpr int maxCompared = 24;
    const Problem& problem = model.problem().engine();
    const auto exercises = model.exercises();
    std::vector<AnyInput> made;
    std::set<std::string> texts;
    AnswerTally tally;
    while (countOf(made) < copies) {
        std::vector<std::pair<AnyInput, Tasks>> candidates;
        const auto costOf = [&](const auto& candidate) { return tally.costOf(candidate.second); };
        for (int tries = 0; tries < maxTries && countOf(candidates) < maxCompared &&
                            (candidates.empty() || costOf(candidates.back()) > 0);
             ++tries) {
            progress.report(countOf(made), copies);
            const std::optional<AnyInput> input = exercises->similarInput(random);
            if (!input) {
                break;
            }
            if (!texts.contains(problem.write(*input))) {
                tally.consider(
                    candidates
                        .emplace_back(*input, tasksOf(model.problem(), *input, view, Progress(&progress)))
                        .second);
            }
        }
        if (candidates.empty()) {
            return Failure{fill(Text::tr("you asked for %1 different sheets, but only %2 like this input "
                                         "could be made. Ask for fewer, or use another input"),
                                copies, made.size())};
        }
        const auto& [input, tasks] = *std::ranges::min_element(candidates, {}, costOf);
        tally.add(tasks);
        texts.insert(problem.write(input));
        made.push_back(input);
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
            made = similarInputs(*model, view, *options.copies, random, progress);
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

/// Puts a table of all the sheets' answers before their keys.
void addAnswerTable(Sheets& sheets, const ProblemUi& problem, const std::vector<AnyInput>& inputs,
                    const ViewState& view, const ExportOptions& options) {
    const int pages = (countOf(inputs) + answerTableRows - 1) / answerTableRows;
    sheets.count += pages;
    sheets.fileSuffixes.clear();
    sheets.makeSheet = [=, &problem, others = sheets.makeSheet,
                        first = sheets.firstAnswerKey](int page, const Progress& watch) {
        if (page < first || page >= first + pages) {
            return others(page < first ? page : page - pages, watch);
        }
        std::vector<AnswerRow> rows;
        for (int index = (page - first) * answerTableRows;
             index < countOf(inputs) && countOf(rows) < answerTableRows; ++index) {
            rows.push_back(
                {codeOf(index, countOf(inputs), options), tasksOf(problem, inputs[index], view, watch)});
        }
        return Sheet{
            answerTableFigure(options.title.isEmpty() ? problem.title() : options.title, std::move(rows)),
            {},
            pageTime};
    };
}

} // namespace

Outcome<> planWorksheets(Sheets& sheets, const Scene& scene, const ViewState& view,
                         const ExportOptions& options, const Format& format, const Progress& progress) {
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
    const int sides = 1 + countOf(questionPagesOf(options.questions));
    const QStringList names = options.copies || count > 1 ? numberedSuffixes(count) : QStringList{""};
    QStringList keys;
    for (int index = 0; index < count; ++index) {
        // A file's first case has the name that it has when it is the only one.
        const QString name = index == 0 && !options.copies ? QString() : names[index];
        for (int side = 0; side < sides; ++side) {
            sheets.fileSuffixes << name + QStringList{"", "-back"}.value(side, fill("-back%1", side));
        }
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
        const auto unlessKey = page % sides == 0 ? WorksheetPage::Side::Front : WorksheetPage::Side::Back;
        const auto side = isKey ? WorksheetPage::Side::AnswerKey : unlessKey;
        // A worksheet is about the problem itself, whichever algorithm or overlay is on show.
        const Method& own = content.answerKeyView.settings.method;
        return Sheet{worksheetFigure({own == view.settings.method ? asShown : solved(own), content, side,
                                      options.title, codeOf(index, count, options), options.questions,
                                      page % sides - 1}),
                     isKey ? content.answerKeyView : content.blankView, pageTime};
    };
    if (count > 1 && format.holdsManySheets) {
        addAnswerTable(sheets, scene.problem(), *inputs, view, options);
    }
    return Done{};
}

} // namespace stepboard
