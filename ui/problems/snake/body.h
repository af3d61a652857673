#pragma once

#include "ui/figure/cell_layer.h"
#include "ui/problems/snake/model.h"

namespace stepboard::snake {

/// The position of the snake for drawing, interpolated between two steps by the view's fraction.
struct Pose {
    Pose(const Solution& played, const ViewState& view);

    /// Returns a point on the game's path: x is the column and y the row, with whole numbers at cell centres.
    /// `along` is a path index, and may be fractional.
    QPointF pointAt(double along) const;

    const Solution& game;
    Snapshot snapshot;
    double tail = 0; ///< `tail` and `head` are fractional indices into the game's path.
    double head = 0;
};

/// Returns whether to use the `paintSmooth` functions: the cells are large enough for curves and gradients,
/// and few enough are visible to draw them quickly. Otherwise use the `paintCoarse` ones, which draw bars.
bool drawsSmoothly(const Viewport& viewport, const Pose& pose, bool withTrail);

/// Draws the trail, which is the part of the path that the tail has left, as a dotted line.
void paintSmoothTrail(Canvas& canvas, const Viewport& viewport, const Pose& pose);
/// Draws the body without the head, which `paintHead` draws.
void paintSmoothBody(Canvas& canvas, const Viewport& viewport, const Pose& pose);
void paintCoarseTrail(CellLayer& layer, const Theme& theme, const Viewport& viewport, const Pose& pose);
void paintCoarseBody(CellLayer& layer, const Theme& theme, const Viewport& viewport, const Pose& pose);

} // namespace stepboard::snake
