#pragma once

#include "engine/check/clues.h"

namespace stepboard {

struct CheckOptions {
    Method reference{}; ///< The rules by which the program is judged.
    std::uint64_t seed = 1;
    std::optional<AnyInput> tryLast{};
    bool explains = true; ///< Otherwise it only finds the score and a first failure.
};

struct CheckReport {
    int runs = 0;
    int passes = 0;
    double slowestSeconds = 0;
    int peakMegabytes = 0;
    std::optional<Trial> failure; ///< The smallest found.
    std::vector<Finding> groups;  ///< For each of the problem's, how an input of it first failed.
    int score = 0;
    std::vector<std::string> mistakes; ///< As `diagnose` gives them.
    Clues clues;                       ///< For a wrong answer or a crash, only if there are none.
    /// Some right answer had a blank line above it, or its numbers side by side.
    bool hasLooseLayout = false;
};

/// Searches for an input on which the program fails, shrinks it, and looks for the cause. Which inputs it
/// tries depends only on the seed and on the program's answers. May throw `Cancelled`.
CheckReport check(const Problem& problem, const Runner& runner, const CheckOptions& options = {},
                  const Progress& progress = {});

} // namespace stepboard
