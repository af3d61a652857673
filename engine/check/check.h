#pragma once

#include "engine/check/clues.h"

namespace stepboard {

struct CheckOptions {
    Method reference{}; ///< The rules by which the program is judged.
    std::uint64_t seed = 1;
    std::optional<AnyInput> extraInput{}; ///< Tried after all the generated inputs.
    bool explainFailure = true;           ///< If false, it only finds the score and the first failure.
};

/// The result of checking one program.
struct CheckReport {
    int runs = 0;
    int passes = 0;
    double slowestSeconds = 0;
    int peakMegabytes = 0;
    std::optional<Trial> failure;      ///< The smallest failing input found. Empty if all passed.
    std::vector<RunVerdict> groups;    ///< For each of `Checking::groups`, its first failure, or `Passed`.
    int score = 0;                     ///< From 0 to 100.
    std::vector<std::string> mistakes; ///< The ids of the known mistakes that fit (diagnosis.h).
    Clues clues;                       ///< For a wrong answer or a crash, set only if `mistakes` is empty.
    /// Some correct output had a blank line above it, or several numbers on one line.
    bool hasLooseLayout = false;
};

/// Searches for an input on which the program fails, shrinks it, and looks for the cause. Which inputs it
/// tries depends only on the seed and on the program's answers. It skips an input, even `extraInput`, unless
/// a group that has not failed yet includes its size. May throw `Cancelled`.
CheckReport check(const Problem& problem, const Runner& runner, const CheckOptions& options = {},
                  const Progress& progress = {});

} // namespace stepboard
