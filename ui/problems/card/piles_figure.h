#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/model.h"

namespace stepboard::card {

/// Returns a large picture of the two piles. With a `game`, it shows them after the view's number of moves,
/// with the cards already removed, and animates the next move by the view's fraction. With a null `game`, it
/// shows the piles of the cell that the algorithm is working on.
FigurePtr pilesFigure(ModelPtr model, std::shared_ptr<const MoveSequence> game = nullptr);

} // namespace stepboard::card
