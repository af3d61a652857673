#pragma once

#include "ui/figure/canvas.h"
#include "ui/figure/viewport.h"

namespace stepboard {

/// The part of a line that lies in `window`, if any does.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& window);

/// Draws a path that never turns back on either axis, such as a game's. `pointAt(k)` gives its points in
/// cells, for k from 0 to `last`. The cost follows the visible pixels and not `last`.
void paintStaircase(Canvas& canvas, const Viewport& viewport, int last,
                    const std::function<QPointF(int)>& pointAt, std::initializer_list<QPen> pens);

/// 1, 2 or 5 times a power of ten: the smallest such number that is at least `least`.
int roundStride(double least);

} // namespace stepboard
