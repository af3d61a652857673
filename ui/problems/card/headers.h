#pragma once

#include "ui/figure/canvas.h"
#include "ui/problems/card/model.h"

namespace stepboard::card {

/// Returns the width of a card in the table's headers, which fits the input's highest number.
double headerCardWidth(const Model& model);

/// Draws one pile in `strip`, along the edge of the table. It draws cards if their numbers fit, and otherwise
/// a bar for each card or group of cards, longer for higher numbers. `highlighted` is the index of the card
/// to emphasize, or -1.
void paintPileHeader(Canvas& canvas, const Viewport& viewport, const Model& model, Pile pile,
                     const QRectF& strip, int highlighted);

} // namespace stepboard::card
