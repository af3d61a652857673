#pragma once

#include "engine/coin/input.h"
#include "engine/core/problem.h"

namespace stepboard::coin {

/// With N varying fastest.
Input everyScore(int rounds);

/// The leader's highest possible score against some trailer's, or one more.
Score scoreOnBoundary(int rounds, Random& random);

/// The size is the number of rounds. Up to the judge's most, every input keeps to the judge's limits.
std::span<const Generator> generators();

} // namespace stepboard::coin
