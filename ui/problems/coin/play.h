#pragma once

#include "ui/scene/exercises.h"

namespace stepboard::coin {

/// Returns the board of the last of `games`. Move 0 is heads and move 1 is tails. The chart shows only the
/// scores on which the students' games have ended.
GameBoard play(int rounds, std::span<const Moves> games);

} // namespace stepboard::coin
