#pragma once

#include "engine/trace/trace.h"
#include "ui/figure/canvas.h"

#include <span>

// Draws a program's variables after a step, with no knowledge of the problem. What the step changed is
// marked.
namespace stepboard {

using Variables = std::span<const TraceVariable* const>;

inline constexpr double variableRowHeight = 34;

/// Draws grids side by side, each under its name.
void paintGrids(Canvas& canvas, const QRectF& area, const Trace& trace, Variables grids, int step);
/// Draws a list, a queue or a record as a row after its name. A long one shows the part that changed last.
void paintList(Canvas& canvas, const QRectF& row, const Trace& trace, const TraceVariable& list, int step);
/// Draws names with their values, in as many rows of `variableRowHeight` as fit.
void paintScalars(Canvas& canvas, const QRectF& area, const Trace& trace, Variables scalars, int step);

} // namespace stepboard
