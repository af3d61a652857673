#include "ui/check/check_result.h"

#include "ui/base/text.h"
#include "ui/base/worker.h"
#include "ui/problems/problems.h"
#include "ui/run/tool_check.h"

namespace stepboard {
namespace {

bool hasPicturedMistake(const CheckResult& result) {
    const std::vector<std::string>& mistakes = result.algorithmReport().mistakes;
    return !mistakes.empty() && splitCombination(mistakes.front()).size() == 1;
}

/// Runs the program on more inputs, and with sanitizers, to analyse a failure that no known mistake explains.
void analyzeUnexplainedFailure(CheckResult& result, const HabitAnalysis& habits, const Runner& runner,
                               RunLimits limits, const Progress& progress) {
    const CheckReport& report = result.algorithmReport();
    if (!report.failure || report.failure->verdict == RunVerdict::Timeout || report.clues.constantOutput) {
        return;
    }
    const Run& run = report.failure->run;
    const bool isSeen = result.replay && result.replay->difference();
    if (run.end == Run::End::Exited && !isSeen &&
        (!hasPicturedMistake(result) || result.knownMistakeIds().isEmpty())) {
        result.analysis = result.problem->analyzeFailure(*report.failure, result.rules, runner);
    }
    const bool isExplained = !report.mistakes.empty() || run.end == Run::End::OutputLimitExceeded ||
                             run.startedTooManyProcesses || (run.ranOutOfMemory && !run.overflowedStack);
    if (result.source.language && !result.source.language->sanitizedBuild.isEmpty() && !isExplained) {
        limits.seconds = 5 * result.limits.seconds;
        limits.megabytes = maxToolMegabytes;
        const Program sanitized(result.source, limits, progress,
                                {.usesSanitizers = true, .windowsHeaders = habits.build.windowsHeaders});
        if (sanitized.compiles()) {
            const Run told =
                sanitized.withFiles(habits.files).run(habits.inputPrefix + report.failure->text, progress);
            result.sanitizerReport = toText(told.errors) + sanitized.compilerOutput();
        }
    }
}

/// Records the program on its counterexample, if that is small enough for the run to be followed.
void replayFailure(CheckResult& result, bool isConfined, const Progress& progress) {
    constexpr int largestReplayed = 30;
    constexpr int mostSteps = 3000;
    const Language* language = result.source.language;
    const std::optional<Trial>& failure = result.report.failure;
    if (!failure || !language || !language->tracedVariant || result.problem->probeInputs().empty() ||
        result.problem->engine().checking().sizeOf(failure->input) > largestReplayed ||
        failure->run.hitResourceLimit()) {
        return;
    }
    if (const Outcome<> possible = canTrace(*language, progress); !possible) {
        result.notReplayedBecause = possible.error().message;
    } else if (const Outcome<Recording> recording = recordRun({.source = result.source,
                                                               .input = failure->text,
                                                               .problem = result.problem,
                                                               .parsed = failure->input,
                                                               .rules = result.rules,
                                                               .isConfined = isConfined,
                                                               .maxSteps = mostSteps,
                                                               .keepsTracerOutput = true},
                                                              progress)) {
        result.replay = std::make_shared<const Replay>(*recording);
    }
}

bool passesSamples(const Problem& problem, const Method& rules, const Runner& runner) {
    return std::ranges::all_of(problem.checking().samples(), [&](const AnyInput& sample) {
        return judgeRun(runner(problem.write(sample)), problem.answer(sample, rules)) == RunVerdict::Passed;
    });
}

const ProblemUi* otherProblemSolvedBy(const Runner& runner, const CheckResult& result) {
    if (passesSamples(result.problem->engine(), result.rules, runner)) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(problemUis(), [&](const ProblemUi* other) {
        return other != result.problem && passesSamples(other->engine(), {}, runner);
    });
    return found == problemUis().end() ? nullptr : *found;
}

/// A program and its verdict, with no explanation yet.
struct JudgedProgram {
    Program program;
    Runner runner;
    CheckResult result;
};

JudgedProgram judge(const Program& program, const CheckRequest& request, const Progress& progress) {
    JudgedProgram judged{program,
                         program.runner(progress),
                         {.problem = request.problem,
                          .rules = request.options.reference,
                          .file = request.source.isEmpty() ? request.command.join(' ') : request.source,
                          .source = program.source(),
                          .tool = program.tool(),
                          .limits = program.limits(),
                          .judgeLimits = program.judgeLimits()}};
    if (program.compiles()) {
        // To shrink and diagnose a failure would be wasted on one that a habit causes.
        CheckOptions search = request.options;
        search.explainFailure = false;
        judged.result.report = check(request.problem->engine(), judged.runner, search, progress);
    } else {
        judged.result.compileErrors = program.compilerOutput();
    }
    return judged;
}

/// Returns whether a program that fails could win back a group as `other`. This takes one run at most, and
/// saves a whole second check of a program that is simply wrong.
bool mayScoreHigherAs(const Program& other, const CheckResult& result, const Progress& progress) {
    const Trial& failure = *result.report.failure;
    const Checking& checking = result.problem->engine().checking();
    const std::vector<Group> groups = checking.groups();
    for (int index = 0; index < countOf(groups); ++index) {
        if (result.report.groups[index] != RunVerdict::Passed &&
            !groups[index].sizes.contains(checking.sizeOf(failure.input))) {
            return true; // It lost this group on another input.
        }
    }
    return judgeRun(other.run(failure.text, progress), failure.expected) == RunVerdict::Passed;
}

/// Judges a program that fails again with its language's faster tool, and returns the better result. Any
/// failure counts, since the tools also differ in memory and in how deep calls may go.
JudgedProgram withFasterTool(JudgedProgram usual, const CheckRequest& request, const Progress& progress) {
    SourceFile source = usual.program.source();
    if (!usual.result.report.failure || !source.language || !source.language->fasterVariant ||
        !findTools(source.language->fasterVariant->tools, progress)) {
        return usual;
    }
    source.language = source.language->fasterVariant;
    const Program program(source, request.limitsForProblem(), progress);
    if (!mayScoreHigherAs(program, usual.result, progress)) {
        return usual;
    }
    JudgedProgram faster = judge(program, request, progress);
    faster.result.source = usual.result.source;
    faster.result.slowerTool = usual.result.tool;
    return faster.result.report.score > usual.result.report.score ? faster : usual;
}

void explainFailure(JudgedProgram& judged, const CheckRequest& request, const Progress& progress) {
    auto& [program, runner, result] = judged;
    const Problem& problem = request.problem->engine();
    const RunLimits limits = request.limitsForProblem();
    result.otherProblemSolved = program.compiles() ? otherProblemSolvedBy(runner, result) : nullptr;
    if (result.otherProblemSolved) {
        return;
    }
    const HabitAnalysis habits =
        findHabits({program, runner, limits, problem, result.rules, result.counterexample()}, progress);
    result.habits = habits.found;
    if (habits.workaroundRunner) {
        const CheckReport past = check(problem, habits.workaroundRunner, request.options, progress);
        const bool printsExtra = habits.found.back().kind == Habit::Kind::ExtraOutput;
        if (past.failure && printsExtra &&
            (past.failure->run.end == Run::End::OutputLimitExceeded ||
             past.failure->verdict == RunVerdict::Timeout)) {
            result.passesBeforeLimit = habits.isConclusive ? past.passes : 0;
        } else if (!past.failure || habits.isConclusive) {
            result.reportWithoutHabits = past;
            analyzeUnexplainedFailure(result, habits, habits.workaroundRunner, limits, progress);
        }
    } else if (habits.found.empty() && program.compiles()) {
        result.report = check(problem, runner, request.options, progress);
        replayFailure(result, limits.isConfined, progress);
        analyzeUnexplainedFailure(result, habits, runner, limits, progress);
    }
}

CheckResult checkOrThrow(const CheckRequest& request, const Progress& progress) {
    JudgedProgram judged = judge(request.build(progress), request, progress);
    // A pass is its own proof that the tools work.
    if (const Trial* failure = judged.result.counterexample(); !judged.result.passed()) {
        verifyTools(judged.program, failure ? &failure->run : nullptr, request.limits.isConfined, progress);
        judged = withFasterTool(std::move(judged), request, progress);
    }
    if (judged.result.passed()) {
        judged.result.habits = harmlessHabits(judged.result.source);
    } else {
        explainFailure(judged, request, progress);
    }
    return std::move(judged.result);
}

} // namespace

RunLimits CheckRequest::limitsForProblem() const {
    RunLimits all = limits;
    all.judge = problem->engine().checking().limits();
    return all;
}

Program CheckRequest::build(const Progress& progress) const {
    if (source.isEmpty()) {
        return {command, limitsForProblem()};
    }
    const Outcome<SourceFile> file = unsavedSource ? *unsavedSource : SourceFile::load(source);
    if (!file) {
        throw CannotRun(file.error());
    }
    return {*file, limitsForProblem(), progress};
}

const Trial* CheckResult::counterexample() const {
    const std::optional<Trial>& failure =
        algorithmReport().failure ? algorithmReport().failure : report.failure;
    return failure ? &*failure : nullptr;
}

QStringList CheckResult::knownMistakeIds() const {
    QStringList ids;
    for (const std::string& combination : algorithmReport().mistakes) {
        for (const std::string_view part : splitCombination(combination)) {
            ids << toText(part);
        }
    }
    ids.removeIf([listed = problem->mistakeIds(rules)](const QString& id) { return !listed.contains(id); });
    return ids;
}

ViewRequest CheckResult::counterexampleView() const {
    const bool isPictured = hasPicturedMistake(*this);
    ViewRequest request{
        {.settings = isPictured ? problem->settingsForMistake(algorithmReport().mistakes.front(), rules)
                                : Settings{rules}}};
    if (!analysis.output.empty()) {
        request.base.settings.comparison.programOutput = std::make_shared<const std::string>(analysis.output);
    }
    request.step = isPictured ? std::nullopt : std::optional(analysis.divergesAt);
    return request;
}

std::vector<RunVerdict> CheckResult::groupVerdicts() const {
    return compileErrors ? std::vector(problem->engine().checking().groups().size(), RunVerdict::Wrong)
                         : report.groups;
}

QString CheckResult::verdictId() const {
    constexpr std::array ids{"passed", "wrong", "timeout", "crash"};
    return compileErrors ? "compile-error"
                         : ids[report.failure ? static_cast<int>(report.failure->verdict) : 0];
}

QString CheckResult::limitId() const {
    const Run run = report.failure ? report.failure->run : Run{};
    if (run.end == Run::End::TimedOut || run.end == Run::End::OutputLimitExceeded) {
        return run.end == Run::End::TimedOut ? "time" : "output";
    }
    return run.ranOutOfMemory ? "memory" : "";
}

Outcome<CheckResult> checkProgram(const CheckRequest& request, const Progress& progress) {
    try {
        return checkOrThrow(request, progress);
    } catch (const CannotRun& stop) {
        return stop.failure;
    } catch (...) {
        return failureFromCurrentException();
    }
}

} // namespace stepboard
