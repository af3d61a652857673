#pragma once

#include "ui/scene/exercises.h"

namespace stepboard::coin {

/// Returns the board of the last of `games`, which must not be empty. Each move is one toss: the value 0 is
/// heads and 1 is tails. The chart shows only the scores on which the students' games have ended.
GameBoard play(int rounds, std::span<const Moves> games);

} // namespace stepboard::coin
