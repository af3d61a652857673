#pragma once

#include "ui/figure/legend.h"
#include "ui/figure/view_state.h"

namespace stepboard {

// Draws the markers on cells that students chose when they answered a question.

/// Draws all of the view's `cellMarkers`.
void paintCellMarkers(Canvas& canvas, const Viewport& viewport, const ViewState& view);
/// Returns legend entries that count the right, wrong and missed cells. A kind with no cells is left out.
Legend cellMarkersLegend(const ViewState& view);
/// Returns the fill colour for an otherwise empty cell that has this kind of marker.
QColor markerFill(const Theme& theme, CellMarker::Kind kind);

} // namespace stepboard
