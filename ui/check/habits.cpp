#include "ui/check/habits.h"

#include "engine/input/parsed_text.h"
#include "ui/base/platform/platform.h"
#include "ui/base/text.h"
#include "ui/check/habit_lines.h"
#include "ui/check/output_filter.h"

#include <QDir>
#include <QRegularExpression>

namespace stepboard {
namespace {

using Kind = Habit::Kind;

qsizetype outputWordCount(const Run& run) {
    return toText(run.output).simplified().split(' ', Qt::SkipEmptyParts).size();
}

/// Returns the first error without its place, which a stub header may shift.
QString firstErrorOf(const Program& program) {
    return program.compilerOutput().section("rror", 1, 1).section('\n', 0, 0);
}

class HabitSearch {
public:
    HabitSearch(const FailingProgram& failing, const Progress& progress)
        : failing_(failing), source_(failing.program.source()), progress_(progress),
          program_(failing.program), habits_{.workaroundRunner = failing.runner} {
        std::vector<AnyInput> inputs = failing.problem.checking().samples();
        if (failing.failure) {
            inputs.insert(inputs.begin(), failing.failure->input);
        }
        for (const AnyInput& input : inputs) {
            probes_.emplace_back(failing.problem.write(input), failing.problem.answer(input, failing.rules));
        }
    }

    HabitAnalysis run() {
        findWindowsOnly();
        findPython2();
        for (const auto find : {&HabitSearch::findFiles, &HabitSearch::findWindowsLineEnds,
                                &HabitSearch::findLeadingCount, &HabitSearch::findStrayOutput}) {
            // A run that takes the whole limit would take it again for each experiment.
            if (habits_.workaroundRunner && program_.compiles() &&
                !passes(habits_.workaroundRunner, probes_.front()) &&
                (probes_.front().first.size() < smallInputBytes || !firstRun().hitResourceLimit())) {
                (this->*find)();
            }
        }
        if (!program_.compiles() || habits_.found.empty()) {
            habits_.workaroundRunner = nullptr;
        }
        return std::move(habits_);
    }

private:
    /// An input, and its answer.
    using Probe = std::pair<std::string, Answer>;
    static constexpr std::size_t smallInputBytes = 100;

    static bool passes(const Runner& runner, const Probe& probe) {
        return judgeRun(runner(probe.first), probe.second) == RunVerdict::Passed;
    }

    Run firstRun() const { return habits_.workaroundRunner(probes_.front().first); }

    bool behavesDifferently(const Runner& runner) const {
        const Run before = firstRun();
        const Run after = runner(probes_.front().first);
        return before.end != after.end || before.output != after.output ||
               missingFileIn(toText(before.errors)) != missingFileIn(toText(after.errors));
    }

    void findWindowsOnly() {
        const int line = lineThatNeedsWindows(source_);
        if (line == 0) {
            return;
        }
        const BuildOptions options{.windowsHeaders = windowsHeadersIn(source_)};
        const Program stubbed(source_, failing_.limits, progress_, options);
        const Runner runner = stubbed.runner(progress_);
        if (program_.compiles() ? stubbed.compiles() && behavesDifferently(runner)
                                : stubbed.compiles() || firstErrorOf(stubbed) != firstErrorOf(program_)) {
            habits_.found.push_back({Kind::WindowsOnly, line});
            habits_.build = options;
            habits_.workaroundRunner = runner;
            program_ = stubbed;
        }
    }

    void findPython2() {
        static const QRegularExpression sign("call to 'print'|'raw_input'|'xrange'|'maxint'");
        if (const int line = lineInPython2(source_);
            line > 0 &&
            (program_.compiles() ? toText(firstRun().errors) : program_.compilerOutput()).contains(sign)) {
            habits_.found.push_back({Kind::Python2, line});
            habits_.workaroundRunner = nullptr;
        }
    }

    void findFiles() {
        const int line = lineThatOpensAFile(source_);
        const QString errors = toText(firstRun().errors);
        const ProvidedFiles files = filesOpenedBy(source_, errors);
        if (line == 0 || files.isEmpty()) {
            return;
        }
        // A file that it writes may be only a log, so that is taken for its output only if it prints nothing.
        ProvidedFiles offered{files.inputs};
        Runner runner = program_.withFiles(offered).runner(progress_);
        if (outputWordCount(runner(probes_.front().first)) == 0 && !files.outputs.isEmpty()) {
            offered = files;
            runner = program_.withFiles(offered).runner(progress_);
        }
        const Run run = runner(probes_.front().first);
        // A path outside the scratch folder cannot be offered.
        const bool stillMisses =
            !missingFileIn(toText(run.errors)).isEmpty() ||
            (run.leftInputUnread && std::ranges::any_of(files.inputs, QDir::isAbsolutePath));
        if (stillMisses || behavesDifferently(runner)) {
            habits_.found.push_back({Kind::ReadsAFile, line});
            habits_.files = offered;
            habits_.workaroundRunner = stillMisses ? nullptr : runner;
        }
    }

    void findWindowsLineEnds() {
        const Runner runner = [inner = habits_.workaroundRunner](const std::string& input) {
            return inner(QByteArray::fromStdString(input).replace('\n', "\r\n").toStdString());
        };
        if (const int line = lineThatSplitsAtCrLf(source_); line > 0 && behavesDifferently(runner)) {
            habits_.found.push_back({Kind::WindowsOnly, line});
            habits_.workaroundRunner = runner;
        }
    }

    /// Returns whether it prints as many answers as it is told that there are cases.
    bool obeysACount(const std::string& sample) const {
        std::string cases;
        qsizetype each = 0;
        for (int count = 1; count <= 3; ++count) {
            const Run run = habits_.workaroundRunner(std::to_string(count) + '\n' + (cases += sample));
            each = count == 1 ? outputWordCount(run) : each;
            if (run.end != Run::End::Exited || each == 0 || outputWordCount(run) != count * each) {
                return false;
            }
        }
        return true;
    }

    void findLeadingCount() {
        const auto passesWithOne = [&](const Probe& probe) {
            return passes(habits_.workaroundRunner, {"1\n" + probe.first, probe.second});
        };
        if (passes(habits_.workaroundRunner, probes_.back()) ||
            !(obeysACount(probes_.back().first) || std::ranges::all_of(probes_, passesWithOne))) {
            return;
        }
        habits_.found.push_back({Kind::LeadingCount, lineThatReadsACount(source_)});
        habits_.inputPrefix = "1\n";
        habits_.workaroundRunner = [inner = habits_.workaroundRunner](const std::string& input) {
            return inner("1\n" + input);
        };
    }

    bool isAlwaysSilent() const {
        const auto isSilent = [&](const std::string& input) {
            const Run run = habits_.workaroundRunner(input);
            return run.end == Run::End::Exited && outputWordCount(run) == 0;
        };
        return std::ranges::all_of(probes_, isSilent, &Probe::first) &&
               std::ranges::all_of(failing_.problem.checking().tinyInputs(), isSilent,
                                   [&](const AnyInput& input) { return failing_.problem.write(input); });
    }

    void findStrayOutput() {
        const Run run = firstRun();
        const Answer& expected = probes_.front().second;
        if (run.end != Run::End::Exited) {
            return;
        }
        if (isAlwaysSilent()) {
            habits_.found.push_back({Kind::NoOutput});
            habits_.workaroundRunner = nullptr;
            return;
        }
        const OutputFilter best = std::ranges::max(filtersFor(run, expected), {},
                                                   [&](const OutputFilter& each) { return hitsOf(each); });
        // With no more words than the answer has, only a filter that is always right shows the habit.
        const bool hasMoreWords = outputWordCount(run) > countOf(expected);
        if (!hasMoreWords &&
            (best.prefix.isEmpty() ? !passes(filtered(best), probes_.front()) : !isAlwaysRight(best))) {
            return;
        }
        const auto lead = hitsOf({OutputFilter::Selection::FirstNumbers}) -
                          hitsOf({OutputFilter::Selection::LastNumbers, best.prefix});
        const bool isBetween =
            best.selection == OutputFilter::Selection::LineEnds && hitsOf(best) == countOf(probes_);
        const auto answerComesFirst = lead != 0 || isBetween ? std::optional(lead > 0) : std::nullopt;
        habits_.found.push_back(
            {Kind::ExtraOutput, lineThatPrintsExtra(source_, toText(run.output), answerComesFirst)});
        const bool endsInAnswer = std::ranges::all_of(probes_, [&](const Probe& probe) {
            return endsLikeAnAnswer(habits_.workaroundRunner(probe.first), countOf(probe.second));
        });
        habits_.isConclusive = endsInAnswer || 2 * hitsOf(best) > countOf(probes_);
        habits_.workaroundRunner =
            filtered(endsInAnswer && hitsOf(best) < countOf(probes_) ? OutputFilter{} : best);
    }

    bool isAlwaysRight(const OutputFilter& filter) const {
        const Problem& problem = failing_.problem;
        return hitsOf(filter) == countOf(probes_) &&
               std::ranges::all_of(problem.checking().tinyInputs(), [&](const AnyInput& input) {
                   return passes(filtered(filter),
                                 {problem.write(input), problem.answer(input, failing_.rules)});
               });
    }

    Runner filtered(const OutputFilter& filter) const {
        return [inner = habits_.workaroundRunner, filter,
                &problem = failing_.problem](const std::string& input) {
            const Problem* only = &problem;
            const ParsedText parsed = read(std::make_shared<const std::string>(input), {&only, 1}, {only});
            return filter.appliedTo(inner(input), problem.answerLength(parsed.cases.front().input));
        };
    }

    std::ptrdiff_t hitsOf(const OutputFilter& filter) const {
        return std::ranges::count_if(probes_,
                                     [&](const Probe& probe) { return passes(filtered(filter), probe); });
    }

    const FailingProgram& failing_;
    const SourceFile& source_;
    const Progress& progress_;
    Program program_; ///< Built with stubs, if it needs them.
    HabitAnalysis habits_;
    std::vector<Probe> probes_; ///< The failing input, and the samples.
};

std::pair<QString, QString> nameAndAdviceFor(Kind kind) {
    switch (kind) {
    case Kind::WindowsOnly:
        return {Text::tr("Uses Windows-only features"),
                Text::tr("The judge runs on Linux. In C and C++, write scanf for scanf_s and int main for "
                         "void main, and leave "
                         "out Windows.h, conio.h, stdafx.h, getch() and system(\"pause\"). In JavaScript, "
                         "split lines at \\n alone.")};
    case Kind::Python2:
        return {Text::tr("Written in Python 2"),
                Text::tr("It is run as Python 3: write print(x), input() and range.")};
    case Kind::ReadsAFile:
        return {Text::tr("Opens a file"), Text::tr("The judge uses no input or output files. Read standard "
                                                   "input, and print to standard output.")};
    case Kind::LeadingCount:
        return {Text::tr("Expects a number of test cases first"),
                Text::tr("The input is a single case, with no count above it.")};
    case Kind::ExtraOutput:
        return {Text::tr("Prints more than the answer"),
                Text::tr("The judge compares all the output. Remove prompts and debugging lines.")};
    case Kind::NoOutput:
        break;
    }
    return {Text::tr("Prints nothing"),
            Text::tr("Print the answer, and make sure that the function that prints it is called.")};
}

} // namespace

QString Habit::id() const {
    constexpr std::array ids{"windows-only",  "python-2",     "reads-a-file",
                             "leading-count", "extra-output", "no-output"};
    return ids[static_cast<int>(kind)];
}

QString Habit::name() const {
    return nameAndAdviceFor(kind).first;
}

QString Habit::advice() const {
    return nameAndAdviceFor(kind).second;
}

HabitAnalysis findHabits(const FailingProgram& failing, const Progress& progress) {
    return HabitSearch(failing, progress).run();
}

std::vector<Habit> harmlessHabits(const SourceFile& source) {
    const int line =
        platform::toolConfig().hasWindowsLibrary ? lineThatNeedsWindows(source) : lineThatPauses(source);
    return line > 0 ? std::vector<Habit>{{Kind::WindowsOnly, line}} : std::vector<Habit>();
}

} // namespace stepboard
