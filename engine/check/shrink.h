#pragma once

#include "engine/check/trials.h"

namespace stepboard {

/// Returns the trial of the simplest input that fails in the same way as `found`, of those it can try within
/// the budget. That may be `found` itself. Call `setBudget` first. If the result is still over 12 lines long,
/// it may set a new budget and search again.
const Trial& shrink(Trials& trials, const Trial& found);

/// Returns an input on which the mistake shows, the same on every call. For a wrong answer it is the smallest
/// found under the default rules, and the function throws if it finds none. For the other symptoms it is a
/// generated input of `exampleSize`.
AnyInput exampleOfMistake(const Problem& problem, const KnownMistake& mistake);

} // namespace stepboard
