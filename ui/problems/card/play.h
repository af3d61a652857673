#pragma once

#include "ui/problems/card/model.h"
#include "ui/scene/exercises.h"

namespace stepboard::card {

/// Returns the board after a student's moves, which are indices into `allMoves` and must be legal. It shows
/// only the piles until the game is over, and then the table with the first move that lost score, if any. If
/// `picture` is `Piles`, the table is never shown.
GameBoard play(const ModelPtr& model, const Moves& moves, Picture picture);

/// Returns the moves of a game that takes every card it can, and otherwise discards both.
Moves greedyMoves(const Input& input);

} // namespace stepboard::card
