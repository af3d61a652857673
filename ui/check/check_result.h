#pragma once

#include "engine/check/check.h"
#include "ui/check/habits.h"
#include "ui/replay/replay.h"
#include "ui/scene/view_request.h"

namespace stepboard {

/// Says which program to check, for which problem, and within which limits.
struct CheckRequest {
    const ProblemUi* problem = nullptr;
    QString source{}; ///< The path of a source file. Empty if `command` is to be run instead.
    QStringList command{};
    RunLimits limits{};
    CheckOptions options{};
    std::optional<SourceFile> unsavedSource{}; ///< If set, it is checked in place of the file at `source`.

    /// Returns `limits`, with `judge` set to the judge's limits for the problem.
    RunLimits limitsForProblem() const;
    /// Builds the program. A compile error is not thrown: test `Program::compiles`. May throw `CannotRun` and
    /// `Cancelled`.
    Program build(const Progress& progress) const;
};

/// The facts of a finished check. report.h turns them into text for the user.
struct CheckResult {
    const ProblemUi* problem = nullptr;
    Method rules{}; ///< Those that it was judged by, such as the snake's tail rule.
    QString file{}; ///< The source's path, or the command.
    SourceFile source{};
    QString tool{};            ///< The compiler or interpreter, with its version. Empty for a command.
    JudgeLimits limits{};      ///< Those that it was run with.
    JudgeLimits judgeLimits{}; ///< The judge's own, for its language.
    QString slowerTool{};      ///< The usual interpreter, if `tool` scored higher. Otherwise empty.
    std::optional<QString> compileErrors{}; ///< Set only if it does not compile.
    CheckReport report{}; ///< Of the program as it is. This gives the verdict and the score.
    std::vector<Habit> habits{};
    /// The report of a second check with the habits worked around, if that was possible.
    std::optional<CheckReport> reportWithoutHabits{};
    /// How many inputs it passed, with its extra output filtered out, before it exceeded the limit on output
    /// or time. It is 0 if that did not happen.
    int passesBeforeLimit = 0;
    const ProblemUi* otherProblemSolved = nullptr; ///< Another problem whose samples it passes, or null.
    QString sanitizerReport{}; ///< What a build with sanitizers says of the counterexample.
    FailureAnalysis
        analysis{};     ///< What further runs showed about a wrong answer, if `replay` shows no difference.
    ReplayPtr replay{}; ///< The recorded run on the counterexample. Null if there is none, or it is large.
    QString notReplayedBecause{}; ///< What to install, if a missing tool is why there is no replay.

    bool passed() const { return !compileErrors && !report.failure; }
    /// Returns whether it passed here, but took longer than the judge's own time limit.
    bool passedOverTheJudgesTime() const { return passed() && report.slowestSeconds > judgeLimits.seconds; }
    /// Returns the report that tells most about the algorithm: `reportWithoutHabits` if there is one.
    const CheckReport& algorithmReport() const { return reportWithoutHabits ? *reportWithoutHabits : report; }
    /// Returns the failing run of `algorithmReport`, or else that of `report`. Null if neither has one.
    const Trial* counterexample() const;
    /// Returns the ids of the problem's known mistakes that match the algorithm's answers. The list is flat:
    /// it does not show which are made together, and which are alternatives that no input tells apart.
    QStringList knownMistakeIds() const;
    /// Returns the view that shows the counterexample at the first step where the program differs.
    ViewRequest counterexampleView() const;
    /// Returns the verdict of each of the problem's scoring groups. A program that does not compile is wrong
    /// in all.
    std::vector<RunVerdict> groupVerdicts() const;
    /// Returns the verdict of `report` as "passed", "wrong", "timeout", "crash" or "compile-error". It is
    /// that of the program as it is, with no habit worked around.
    QString verdictId() const;
    /// Returns "time", "memory" or "output" if the failing run exceeded that limit, or else an empty string.
    QString limitId() const;
};

/// Builds a program, runs it on many inputs, scores it, and explains its failure if it has one. A wrong
/// program gives a result too: this fails only if the source cannot be read, or if the tools cannot build or
/// start it. May throw `Cancelled`.
Outcome<CheckResult> checkProgram(const CheckRequest& request, const Progress& progress);

} // namespace stepboard
