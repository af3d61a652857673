#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/snake/model.h"

namespace stepboard::snake {

/// Returns the picture of the board with the snake. `game` must be the model's `game` or `otherGame`.
FigurePtr boardFigure(ModelPtr model, const Solution& game);

} // namespace stepboard::snake
