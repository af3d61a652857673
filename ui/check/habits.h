#pragma once

#include "engine/core/problem.h"
#include "ui/run/program.h"

namespace stepboard {

/// Something that makes a program fail on the judge but is no mistake in its algorithm, such as printing a
/// prompt or reading from a file.
struct Habit {
    enum class Kind : std::uint8_t { WindowsOnly, Python2, ReadsAFile, LeadingCount, ExtraOutput, NoOutput };

    Kind kind = Kind::NoOutput;
    int line = 0; ///< In the source, from 1. It is 0 if none is known.

    /// Returns the id that JSON output has, such as `extra-output`.
    QString id() const;
    /// Returns a short description in the current language, such as "Opens a file".
    QString name() const;
    /// Returns what the student should change.
    QString advice() const;
};

/// The habits found in a failing program, and a way to run it in spite of them.
struct HabitAnalysis {
    std::vector<Habit> found{};
    /// Runs the program with the habits worked around. Empty if there are none, or if that is not possible.
    Runner workaroundRunner{};
    // The workarounds that `workaroundRunner` uses, besides filtering the output.
    BuildOptions build{};
    ProvidedFiles files{};
    std::string inputPrefix{};
    /// Whether a failure under `workaroundRunner` is surely the student's. It is not if the filter may have
    /// missed the answer in the output.
    bool isConclusive = true;
};

/// A program that has failed, and what it was judged by.
struct FailingProgram {
    const Program& program;
    Runner runner;
    RunLimits limits;
    const Problem& problem;
    Method rules;
    const Trial* failure = nullptr; ///< Its failing run. Null if it does not compile.
};

/// Finds the program's habits, by experiments that show that each changes what it does. It never changes the
/// source: it uses compiler flags, stub headers, files in the scratch folder, other inputs, and filters on
/// the output. May throw `CannotRun` and `Cancelled`.
HabitAnalysis findHabits(const FailingProgram& failing, const Progress& progress);
/// Returns the habits that did no harm to a program that passed here, but might on the judge. It only
/// searches the source's text, and finds at most one habit, of the kind `WindowsOnly`.
std::vector<Habit> harmlessHabits(const SourceFile& source);

} // namespace stepboard
