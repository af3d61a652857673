#pragma once

#include "engine/check/trials.h"

namespace stepboard {

/// Returns the simplest input that fails in the same way as `found`, of those it can try within the budget.
const Trial& shrink(Trials& trials, const Trial& found);

/// Returns the smallest input found on which the mistake shows. It is the same on every call.
AnyInput exampleOfMistake(const Problem& problem, const KnownMistake& mistake);

} // namespace stepboard
