#pragma once

#include "engine/check/check.h"
#include "ui/check/habits.h"
#include "ui/scene/view_request.h"

namespace stepboard {

struct CheckRequest {
    const ProblemUi* problem = nullptr;
    QString source{}; ///< A file to compile, or else:
    QStringList command{};
    RunLimits limits{};
    CheckOptions options{};

    /// Returns `limits`, with those that the judge had for the problem.
    RunLimits limitsForProblem() const;
    /// Builds the program. May throw `CannotRun`. `last` is used again if the file has not changed.
    Program build(const Progress& progress, const std::optional<Program>& last = {}) const;
};

/// The facts of a finished check. Its words are in account.h.
struct CheckResult {
    const ProblemUi* problem = nullptr;
    Method rules{};
    QString file{}; ///< Or the command.
    SourceFile source{};
    QString tool{};            ///< The compiler or interpreter, with its version. Empty for a command.
    JudgeLimits limits{};      ///< Those that it was held to.
    JudgeLimits judgeLimits{}; ///< The judge's own, for its language.
    QString slowerTool{};      ///< The usual interpreter, if `tool` gave a higher score than it.
    std::optional<QString> compileErrors{};
    CheckReport report{}; ///< As the judge would have it.
    std::vector<Habit> habits{};
    std::optional<CheckReport> pastHabits{}; ///< If they could be seen past.
    /// With extra output filtered out, how many inputs it passed before its printing passed a limit.
    int passesBeforeFlood = 0;
    const ProblemUi* solvedProblem = nullptr; ///< Another problem, whose samples it passes.
    QString sanitizerReport{};                ///< What a build with sanitizers says of the counterexample.
    Inspection inspection{};

    bool passed() const { return !compileErrors && !report.failure; }
    bool passedOverTheJudgesTime() const { return passed() && report.slowestSeconds > judgeLimits.seconds; }
    const CheckReport& algorithm() const { return pastHabits ? *pastHabits : report; }
    /// The algorithm's, or else the judge's. Null if there is neither.
    const Trial* counterexample() const;
    /// Those of the problem's list that the algorithm makes.
    QStringList listedMistakes() const;
    /// Of the counterexample, where the program and the right solution part.
    ViewRequest view() const;
    /// One for each of the problem's groups. A program that does not compile is wrong in all.
    std::vector<Finding> groups() const;
    QString verdictId() const;
    /// Returns "time", "memory" or "output" if the failing run passed that limit, and otherwise nothing.
    QString limitId() const;
};

/// Fails if the program cannot be read or started. May throw `Cancelled`.
Outcome<CheckResult> checkProgram(const CheckRequest& request, const Progress& progress);

} // namespace stepboard
