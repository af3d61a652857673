#pragma once

#include "ui/figure/view_state.h"

#include <QRectF>

namespace stepboard {

/// Describes a grid: its cells, its orientation and how it may be scaled.
struct GridShape {
    CellRect cells;
    /// In a chart, rows run upwards and the user writes a cell as (column, row) instead of (row, column).
    bool isChart = false;
    /// The largest ratio of a cell's width to its height. Cells are widened only if there is space.
    double maxCellAspect = 1;
    /// The zoom limit of a picture that is not a real grid but uses the camera, such as a tree. If unset, the
    /// grid zooms until its cells reach `metrics::maxCellSize`.
    std::optional<double> maxZoom{};

    /// Returns the cell that the user writes as (first, second).
    Cell cellOf(int first, int second) const { return isChart ? Cell{second, first} : Cell{first, second}; }
    /// Returns the valid ranges of a cell's two coordinates, in the order that the user writes them.
    std::pair<Range, Range> coordinateRanges() const {
        return isChart ? std::pair(cells.columns, cells.rows) : std::pair(cells.rows, cells.columns);
    }
    /// Returns a cell's two coordinates in the order that the user writes them. The inverse of `cellOf`.
    std::pair<int, int> coordinatesOf(Cell cell) const {
        return isChart ? std::pair(cell.column, cell.row) : std::pair(cell.row, cell.column);
    }
};

/// Returns the centre of a cell in cell coordinates: x is the column and y the row.
inline QPointF centreOf(Cell cell) {
    return {static_cast<double>(cell.column), static_cast<double>(cell.row)};
}

/// Converts between cell coordinates and figure units, for a grid shown in an area with a camera. It does not
/// use the painter's transform, because SVG would round that to six digits.
class Viewport {
public:
    Viewport(const QRectF& area, const GridShape& shape, const Camera& camera);

    const GridShape& shape() const { return shape_; }
    /// Returns the part of the area that the grid covers.
    const QRectF& plot() const { return plot_; }
    QSizeF cellSize() const { return cell_; }
    /// Returns the height of a cell in figure units. Figures use it to decide how much detail to draw.
    double cellHeight() const { return cell_.height(); }
    bool isZoomed() const { return camera_.zoom > 1; }
    /// Returns the camera, with its zoom and centre clamped to the grid.
    const Camera& camera() const { return camera_; }

    /// Converts cell coordinates to figure units. `unmap` is the inverse.
    QPointF map(QPointF inCells) const {
        return {origin_.x() + inCells.x() * cell_.width(), origin_.y() + inCells.y() * rowPitch()};
    }
    QPointF map(Cell cell) const { return map(centreOf(cell)); }
    QPointF unmap(QPointF point) const {
        return {(point.x() - origin_.x()) / cell_.width(), (point.y() - origin_.y()) / rowPitch()};
    }
    QRectF rectOf(Cell cell) const;
    QRectF rectOf(CellRect cells) const;
    /// Returns the cell's rectangle, enlarged to at least `least` in width and height so that it stays
    /// visible.
    QRectF visibleRectOf(Cell cell, double least) const;
    /// Returns the cell of the grid that is nearest to `point`.
    Cell cellAt(QPointF point) const;
    /// Returns the cells that are at least partly visible.
    CellRect visibleCells() const;

    /// Returns the camera after zooming by `factor`. The cell under `anchor` stays in place.
    Camera zoomed(double factor, QPointF anchor) const;
    /// Returns the camera after dragging the grid by `by`, in figure units. Unlike `zoomed`, it turns
    /// `follows` off.
    Camera panned(QPointF by) const;
    /// Returns a camera that is centred on `cell`, as far as the grid's edges allow, and zoomed in enough to
    /// read it. It never zooms out, and keeps the zoom if the shape has a `maxZoom`. It turns `follows` off.
    Camera centredOn(Cell cell) const;

private:
    double rowPitch() const { return shape_.isChart ? -cell_.height() : cell_.height(); }

    QRectF area_;
    GridShape shape_;
    Camera camera_;
    QSizeF cell_;
    QPointF origin_;
    QRectF plot_;
};

} // namespace stepboard
