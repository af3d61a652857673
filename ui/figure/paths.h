#pragma once

#include "ui/figure/canvas.h"
#include "ui/figure/viewport.h"

namespace stepboard {

/// Returns the part of `line` inside `window`, or nothing if the line is entirely outside.
std::optional<QLineF> clipLine(const QLineF& line, const QRectF& window);

/// Draws a path that never reverses on either axis, such as a game's path, once with each pen. `pointAt(k)`
/// returns point k in cell coordinates, for k from 0 to `last`. The cost depends on the visible pixels, not
/// on `last`.
void paintMonotonePath(Canvas& canvas, const Viewport& viewport, int last,
                       const std::function<QPointF(int)>& pointAt, std::initializer_list<QPen> pens);

/// Returns the smallest of 1, 2, 5, 10, 20, 50, ... that is at least `least`, for spacing axis labels.
int niceTickStep(double least);

} // namespace stepboard
