#pragma once

#include "ui/figure/figure.h"
#include "ui/figure/legend.h"

namespace stepboard {

/// A base class for figures that show a grid which can be zoomed and panned. It draws the axes, legend,
/// selection, cell markers and minimap; a subclass draws the cells.
class GridFigure : public Figure {
public:
    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const final;
    /// Returns the cell, header or part of the minimap that is at `point`.
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const final;
    /// Always returns the grid's viewport. There is only one grid, so `point` is ignored.
    std::optional<Viewport> viewport(const QRectF& area, QPointF point, const ViewState& view) const final;

    Legend legend(const ViewState& view) const final;

    /// The largest width and height of the minimap, in figure units.
    static constexpr double maxMinimapSide = 140;

protected:
    struct Axes {
        QString rowTitle{};
        QString columnTitle{};
        /// The space for `paintHeaders`: a width left of the rows, and a height above the columns.
        QSizeF headers{0, 0};
        double labelGap = 8; ///< Between the grid and its row and column numbers.
    };
    /// The strips beside the grid that `Axes::headers` reserved.
    struct Headers {
        QRectF rows;
        QRectF columns;
    };

    virtual GridShape shape() const = 0;
    virtual Axes axes() const = 0;
    /// Returns the subclass's legend. `legend` adds the entries for cell markers to it.
    virtual Legend ownLegend(const ViewState& view) const = 0;
    /// Returns the point, in cell coordinates, that a following camera centres on. With none, the camera
    /// stays.
    virtual std::optional<QPointF> cameraTarget(const ViewState& view) const = 0;

    /// Draws the cells, clipped to `viewport.plot()`. It is called again to draw the minimap.
    virtual void paintCells(Canvas& canvas, const Viewport& viewport, const ViewState& view) const = 0;
    /// Draws what lies on top of the cells. It may extend a little past an outer edge of the grid.
    virtual void paintForeground(Canvas& canvas, const Viewport& viewport, const ViewState& view) const = 0;
    /// Draws in the strips that `Axes::headers` reserved.
    virtual void paintHeaders(Canvas& /*canvas*/, const Viewport& /*viewport*/, const Headers& /*headers*/,
                              const ViewState& /*view*/) const {}

private:
    struct Layout;
    Layout layOut(const QRectF& area, const ViewState& view) const;
    void paintMinimap(Canvas& canvas, const Layout& layout, const ViewState& view) const;
};

/// Draws an outline around a selected or current cell, large enough to be visible at any zoom.
void outlineCell(Canvas& canvas, const Viewport& viewport, Cell cell, const QColor& colour);

} // namespace stepboard
