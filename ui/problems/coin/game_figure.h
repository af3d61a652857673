#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/coin/model.h"

namespace stepboard::coin {

/// Returns a picture of one game: the coins, and below them each player's points and remaining tosses against
/// the leader's score. Unless `chart` is null, it is shown beside the game.
FigurePtr gameFigure(FigurePtr chart, int rounds, ScoreHistory history);

/// Returns the view's game beside the same tosses as the model's mistake has them, which may stop earlier or
/// go on for longer.
FigurePtr twoGamesFigure(const Model& model, const ViewState& view);

} // namespace stepboard::coin
