#pragma once

#include "engine/core/problem.h"
#include "ui/run/program.h"

namespace stepboard {

/// Something that fails on the judge, and is no mistake in the algorithm.
struct Habit {
    enum class Kind : std::uint8_t { WindowsOnly, Python2, ReadsAFile, LeadingCount, ExtraOutput, NoOutput };

    Kind kind = Kind::NoOutput;
    int line = 0; ///< 0 if none is known.

    QString id() const;
    QString name() const;
    QString advice() const;
};

/// What was found of a failing program's habits.
struct Habits {
    std::vector<Habit> found{};
    /// Runs the program so that the habits do no harm. Empty if that is not possible.
    Runner runner{};
    // What `runner` does to that end, besides filtering the output.
    BuildOptions build{};
    OfferedFiles files{};
    std::string inputPrefix{};
    /// Whether a failure of `runner` is surely the student's. It is not if the answer may be elsewhere in the
    /// output.
    bool isConclusive = true;
};

/// A program that has failed, and what it was judged by.
struct FailingProgram {
    const Program& program;
    Runner runner;
    RunLimits limits;
    const Problem& problem;
    Method rules;
    const Trial* failure = nullptr; ///< Null if it does not compile.
};

/// Finds the habits that a run shows to matter. It never changes the source: it uses compiler flags, stub
/// headers, files in the scratch folder, other inputs, and filters on the output. May throw `CannotRun` and
/// `Cancelled`.
Habits findHabits(const FailingProgram& failing, const Progress& progress);
/// Returns the habits of a program that passes, which might fail it elsewhere.
std::vector<Habit> harmlessHabits(const SourceFile& source);

} // namespace stepboard
