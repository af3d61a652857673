#pragma once

#include "engine/check/trials.h"

namespace stepboard {

/// What a program's failures have in common, when no known mistake explains them or the program timed out.
/// `findClues` confirms its clues on new inputs, but `findTimeoutClues` uses only earlier runs. `offBy` is
/// negative if the answers are too low.
struct Clues {
    std::string_view feature{};      ///< The id of an `InputFeature` that every failing input has, or empty.
    bool featureAlwaysFails = false; ///< No passing input has that feature.
    std::optional<int> offBy{};      ///< Every wrong answer is too high by this much.
    std::optional<Trial> nearestPass{}; ///< A passing input that differs from the failing one in one value.
    /// What the program printed on every input, if that never changed. There is then no other clue.
    std::optional<std::string> constantOutput{};
    int largerPasses = 0; ///< For a time-out: how many inputs of that size or more it passed.
};

/// Runs the program on more inputs, and returns what its failures have in common. It spends the budget of
/// `trials`, so call `setBudget` first. If the failing input's size is above 300, it runs nothing and returns
/// no clues.
Clues findClues(Trials& trials, const Trial& failure);

/// Returns how the inputs that timed out differ from larger ones that passed. It does not run the program.
Clues findTimeoutClues(const Trials& trials, const Trial& failure);

} // namespace stepboard
