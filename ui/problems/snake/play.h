#pragma once

#include "ui/problems/snake/model.h"
#include "ui/scene/exercises.h"

namespace stepboard::snake {

/// Returns the board after a student's moves. Each move lasts one second: 0 is left, 1 up, 2 down and 3
/// right.
GameBoard play(const Model& model, const ViewState& view, std::span<const int> moves);

/// Returns the moves that make `play` repeat this game.
Moves movesOf(const Solution& game);

} // namespace stepboard::snake
