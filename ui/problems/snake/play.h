#pragma once

#include "ui/problems/snake/model.h"
#include "ui/scene/exercises.h"

namespace stepboard::snake {

/// Returns the board after a student's moves, with the model's apples but not its turns. Each move is a
/// direction on the screen and lasts one second: 0 is left, 1 up, 2 down and 3 right. The first must be
/// right, and none may reverse the snake or follow the crash; this is not checked.
GameBoard play(const Model& model, const ViewState& view, std::span<const int> moves);

/// Returns the moves that make `play` repeat this game.
Moves movesOf(const Solution& game);

} // namespace stepboard::snake
