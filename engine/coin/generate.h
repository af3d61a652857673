#pragma once

#include "engine/coin/input.h"
#include "engine/core/problem.h"

namespace stepboard::coin {

/// Returns an input that asks about every score (M, N), with N varying fastest.
Input everyScore(int rounds);

/// Returns a random score at the edge of the possible ones: the leader has the most that is possible against
/// the other's points, or one more.
Score scoreOnBoundary(int rounds, Random& random);

/// Returns an input with `count` different scores from `scoreOnBoundary`, or fewer if 20 * `count` tries do
/// not find that many, as in a short game.
Input boundaryQueries(int rounds, int count, Random& random);

/// Returns the generators. Their size is the number of rounds. Up to the judge's largest size, every input is
/// within the judge's limits.
std::span<const Generator> generators();

} // namespace stepboard::coin
