#pragma once

#include "engine/check/trials.h"

namespace stepboard {

/// What the runs say of a fault that is no known mistake. Each has held on fresh inputs.
struct Clues {
    std::string_view feature{};   ///< Every failing input has it.
    bool featureSuffices = false; ///< And no passing one.
    std::optional<int> offBy{};   ///< Every wrong answer is too high by this much.
    int direction = 0;            ///< 1 if every wrong answer is too high, and -1 if too low.
    std::optional<Trial> nearestPass{};
    /// What it printed on every input, if that never changed. There is then no other clue.
    std::optional<std::string> constantOutput{};
    int largerPasses = 0; ///< For a time-out: how many inputs of that size or more it passed.
};

/// Runs the program on more inputs, and returns what its failures have in common.
Clues findClues(Trials& trials, const Trial& failure);

/// Returns what sets the inputs that timed out apart from larger ones that passed. It runs nothing.
Clues findCluesToSlowness(const Trials& trials, const Trial& failure);

} // namespace stepboard
