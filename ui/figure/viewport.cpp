#include "ui/figure/viewport.h"

#include "ui/figure/theme.h"

#include <cmath>

namespace stepboard {
namespace {

constexpr double readableCell = 48;

/// Returns the middle of the grid if it all fits, and otherwise the nearest centre that leaves no empty
/// space.
double clampCentre(double centre, Range cells, double visible) {
    const double slack = std::max(0.0, (cells.size() - visible) / 2);
    const double middle = (cells.low + cells.high) / 2.0;
    return std::clamp(centre, middle - slack, middle + slack);
}

} // namespace

Viewport::Viewport(const QRectF& area, const GridShape& shape, const Camera& camera)
    : area_(area.topLeft(), area.size().expandedTo({1, 1})), shape_(shape), camera_(camera) {
    const double wide = area_.width() / shape.cells.columns.size();
    const double high = area_.height() / shape.cells.rows.size();
    const double aspect = std::clamp(wide / high, 1.0, shape.maxCellAspect);
    const double fit = std::min({high, wide / aspect, metrics::maxCellSize});
    camera_.zoom = std::clamp(camera.zoom, 1.0, shape.maxZoom.value_or(metrics::maxCellSize / fit));
    cell_ = QSizeF(aspect, 1) * fit * camera_.zoom;
    camera_.centre = {clampCentre(camera.centre.x(), shape.cells.columns, area_.width() / cell_.width()),
                      clampCentre(camera.centre.y(), shape.cells.rows, area_.height() / cell_.height())};
    origin_ = area_.center() - QPointF(camera_.centre.x() * cell_.width(), camera_.centre.y() * rowPitch());
    plot_ = rectOf(shape.cells) & area_;
}

QRectF Viewport::rectOf(Cell cell) const {
    return {map(cell) - QPointF(cell_.width(), cell_.height()) / 2, cell_};
}

QRectF Viewport::rectOf(CellRect cells) const {
    return rectOf(Cell{cells.rows.low, cells.columns.low}) |
           rectOf(Cell{cells.rows.high, cells.columns.high});
}

QRectF Viewport::visibleRectOf(Cell cell, double least) const {
    QRectF rect({}, cell_.expandedTo({least, least}));
    rect.moveCenter(map(cell));
    return rect;
}

Cell Viewport::cellAt(QPointF point) const {
    const QPointF inCells = unmap(point);
    const auto nearest = [](double at, Range range) {
        return static_cast<int>(std::lround(std::clamp<double>(at, range.low, range.high)));
    };
    return {nearest(inCells.y(), shape_.cells.rows), nearest(inCells.x(), shape_.cells.columns)};
}

CellRect Viewport::visibleCells() const {
    const Cell a = cellAt(plot_.topLeft());
    const Cell b = cellAt(plot_.bottomRight());
    return {{std::min(a.row, b.row), std::max(a.row, b.row)}, {a.column, b.column}};
}

Camera Viewport::zoomed(double factor, QPointF anchor) const {
    Camera camera = camera_;
    camera.zoom = Viewport(area_, shape_, {camera_.zoom * factor}).camera_.zoom;
    const QPointF fixed = unmap(anchor);
    camera.centre = fixed + (camera_.centre - fixed) * (camera_.zoom / camera.zoom);
    return Viewport(area_, shape_, camera).camera_;
}

Camera Viewport::panned(QPointF by) const {
    return Viewport(area_, shape_, {camera_.zoom, unmap(area_.center() - by)}).camera_;
}

Camera Viewport::centredOn(Cell cell) const {
    const double nearer = shape_.maxZoom ? 1 : std::max(1.0, readableCell / cellHeight());
    return Viewport(area_, shape_, {camera_.zoom * nearer, centreOf(cell)}).camera_;
}

} // namespace stepboard
