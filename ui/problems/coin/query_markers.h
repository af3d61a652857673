#pragma once

#include "ui/figure/cell_layer.h"
#include "ui/figure/legend.h"
#include "ui/problems/coin/model.h"

namespace stepboard::coin {

// Draws the input's queries on the chart. A marker says whether its query is possible only once the answer is
// shown. Markers are left out where they would hide the colours of an overlay or a mistake.

/// Draws one marker: a dot if the query is possible, a cross if it is not, and a ring if `possible` is unset.
void paintQuery(Canvas& canvas, QPointF centre, double radius, std::optional<bool> possible);
/// Draws a marker for each visible query. It does nothing if there are too many (see `paintDenseQueries`), or
/// if the cells are so small that markers would hide the colours of an overlay or a mistake.
void paintQueries(Canvas& canvas, const Viewport& viewport, const Model& model, const ViewState& view,
                  double radius);
/// Draws the queries into `layer` when there are too many for markers: as tiny dots, or as a darker shade of
/// each cell's colour, so that the regions stay visible. It does nothing if there are few, in a concealed
/// view, or over an overlay or a mistake. Call it before `layer.draw()`.
void paintDenseQueries(CellLayer& layer, const Theme& theme, const Viewport& viewport, const Model& model,
                       const ViewState& view);
/// Adds the legend entries for the queries.
void addQueryEntries(Legend& legend, const ModelPtr& model, const ViewState& view);

} // namespace stepboard::coin
