#include "ui/figure/grid_figure.h"

#include "ui/figure/cell_markers.h"
#include "ui/figure/paths.h"

namespace stepboard {
namespace {

constexpr double axisTitleHeight = 30;
/// In a smaller area, the axis titles are left out.
constexpr QSizeF minSizeForTitles(380, 330);
constexpr double legendGap = 30;
constexpr double overhang = 18;

constexpr double minimapInset = 10;

/// Returns the start of a span of `length` that is centred on `middle`, moved to stay within the limits.
double startWithin(double middle, double length, double roomStart, double roomEnd) {
    return std::max(roomStart, std::min(middle - length / 2, roomEnd - length));
}

/// Numbers every row and column, or every so many. `rows` and `columns` are the strips that hold the numbers.
void paintAxisLabels(Canvas& canvas, const Viewport& viewport, const QRectF& rows, const QRectF& columns) {
    constexpr int size = metrics::labelSize;
    const CellRect visible = viewport.visibleCells();
    const QRectF plot = viewport.plot().adjusted(-0.5, -0.5, 0.5, 0.5);
    std::vector<Canvas::Number> labels;
    const auto each = [](Range range, int first, int stride, const auto& visit) {
        // A grid that counts from 1 shows its 1, where that is clear of the next label.
        if (range.low == first && first % stride != 0 && stride >= 5) {
            visit(first);
        }
        for (int at = (range.low + stride - 1) / stride * stride; at <= range.high; at += stride) {
            visit(at);
        }
    };
    const double labelWidth = digitsWidth(digitCount(visible.columns.high), size) + size * 1.3;
    each(visible.columns, viewport.shape().cells.columns.low,
         niceTickStep(labelWidth / viewport.cellSize().width()), [&](int column) {
             const double x = viewport.map(Cell{0, column}).x();
             if (x >= plot.left() && x <= plot.right()) {
                 labels.push_back({{x, columns.center().y()}, column});
             }
         });
    each(visible.rows, viewport.shape().cells.rows.low,
         niceTickStep(size * (viewport.cellHeight() < size * 1.3 ? 2.4 : 1.3) / viewport.cellHeight()),
         [&](int row) {
             const double y = viewport.map(Cell{row, 0}).y();
             if (y >= plot.top() && y <= plot.bottom()) {
                 labels.push_back({{rows.right() - digitsWidth(digitCount(row), size) / 2, y}, row});
             }
         });
    canvas.numbers(labels, {size, canvas.theme().muted});
}

} // namespace

struct GridFigure::Layout {
    Viewport viewport;
    Axes axes;
    Legend legend;

    QRectF rowLabels{};
    QRectF columnLabels{};
    Headers headers{};
    QRectF legendArea{};
    bool legendBeside = false;

    /// Returns the minimap's viewport, or nothing if the zoom is below 2 or the plot is too small.
    std::optional<Viewport> minimap() const {
        const QRectF plot = viewport.plot();
        const double side = std::min({maxMinimapSide, plot.width() / 3, plot.height() / 3});
        if (viewport.camera().zoom < 2 || side < maxMinimapSide / 3) {
            return std::nullopt;
        }
        const QPointF corner = plot.bottomRight() - QPointF(1, 1) * (side + minimapInset);
        return Viewport(QRectF(corner, QSizeF(side, side)), viewport.shape(), {});
    }
};

Legend GridFigure::legend(const ViewState& view) const {
    Legend all = cellMarkersLegend(view);
    all.merge(ownLegend(view));
    return all;
}

GridFigure::Layout GridFigure::layOut(const QRectF& area, const ViewState& view) const {
    const GridShape grid = shape();
    Axes titles = axes();
    // A chart keeps its titles in a narrower area, because nothing else identifies its axes.
    if (area.width() < minSizeForTitles.width() * (grid.isChart ? 0.8 : 1) ||
        area.height() < minSizeForTitles.height()) {
        titles.rowTitle.clear();
        titles.columnTitle.clear();
    }
    const Legend key = view.parts.legend ? legend(view) : Legend{};
    constexpr int size = metrics::labelSize;
    const double labelWidth = digitsWidth(digitCount(grid.cells.rows.high), size);
    const double left = (titles.rowTitle.isEmpty() ? 0 : axisTitleHeight + 4) + titles.headers.width() +
                        labelWidth + titles.labelGap;
    const double labelled = (titles.columnTitle.isEmpty() ? 0 : axisTitleHeight) + titles.headers.height() +
                            size + 4 + titles.labelGap;
    const QRectF inner =
        area.adjusted(left, grid.isChart ? 8 : labelled, -overhang, grid.isChart ? -labelled : -overhang + 4);

    // The legend goes where it leaves the larger grid, and beside it if that costs little.
    const QSizeF column = key.columnSize();
    const QRectF narrower = inner.adjusted(0, 0, key.empty() ? 0 : overhang - legendGap - column.width(), 0);
    const double below = key.empty() ? 0 : key.rowsHeight(area.width()) + 4;
    const QRectF lower = inner.adjusted(0, 0, 0, -below);
    const auto fitted = [&](const QRectF& available) {
        return Viewport(available, grid, {}).cellSize().width();
    };
    const bool leavesTitleRoom =
        textWidth(titles.columnTitle, {size}) <= narrower.right() + legendGap - area.left();
    const bool beside =
        column.height() <= area.height() && leavesTitleRoom && fitted(narrower) * 1.03 >= fitted(lower);

    Camera camera = view.camera;
    if (camera.follows) {
        camera.centre = cameraTarget(view).value_or(camera.centre);
    }
    Layout layout{Viewport(beside ? narrower : lower, grid, camera), titles, key};
    const QRectF plot = layout.viewport.plot();
    layout.rowLabels = {plot.left() - titles.labelGap - labelWidth, plot.top(), labelWidth, plot.height()};
    const double labelTop =
        grid.isChart ? plot.bottom() + titles.labelGap : plot.top() - titles.labelGap - size;
    layout.columnLabels = QRectF(plot.left(), labelTop, plot.width(), size);
    layout.headers = {
        {layout.rowLabels.left() - titles.headers.width(), plot.top(), titles.headers.width(), plot.height()},
        {plot.left(), labelTop - titles.headers.height(), plot.width(), titles.headers.height()}};
    layout.legendBeside = beside;
    const double columnTop = std::min(plot.top(), area.bottom() - column.height());
    layout.legendArea =
        beside ? QRectF(plot.right() + legendGap, columnTop, column.width(), area.bottom() - columnTop)
               : QRectF(area.left(), plot.bottom() + area.bottom() - inner.bottom() + 4, area.width(), below);
    return layout;
}

void GridFigure::paint(Canvas& canvas, const QRectF& area, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    const Viewport& grid = layout.viewport;
    const QRectF plot = grid.plot();
    const Theme& theme = canvas.theme();
    {
        const Canvas::Clip clip(canvas, plot);
        paintCells(canvas, grid, view);
    }
    paintAxisLabels(canvas, grid, layout.rowLabels, layout.columnLabels);
    paintHeaders(canvas, grid, layout.headers, view);
    {
        const QRectF whole =
            grid.rectOf(grid.shape().cells).adjusted(-overhang, -overhang, overhang, overhang);
        const auto reach = [](double edge, double wholeEdge) {
            return std::abs(edge - wholeEdge) < overhang + 0.5 ? wholeEdge : edge;
        };
        const Canvas::Clip clip(
            canvas,
            QRectF(QPointF(reach(plot.left(), whole.left()), reach(plot.top(), whole.top())),
                   QPointF(reach(plot.right(), whole.right()), reach(plot.bottom(), whole.bottom()))));
        paintForeground(canvas, grid, view);
        paintCellMarkers(canvas, grid, view);
        if (view.selection) {
            outlineCell(canvas, grid, *view.selection, theme.foreground);
        }
    }

    const TextStyle title{metrics::labelSize, grid.shape().isChart ? theme.foreground : theme.muted};

    const double titleTop = grid.shape().isChart ? layout.columnLabels.bottom() + 4
                                                 : layout.headers.columns.top() - axisTitleHeight - 2;
    const double across = std::min(area.width(), textWidth(layout.axes.columnTitle, title));
    const double right =
        layout.legendBeside ? std::max(layout.legendArea.left(), area.left() + across) : area.right();
    canvas.text(
        {startWithin(plot.center().x(), across, area.left(), right), titleTop, across, axisTitleHeight},
        layout.axes.columnTitle, title);
    const double down = std::min(area.height(), textWidth(layout.axes.rowTitle, title));
    canvas.sidewaysText({layout.headers.rows.left() - axisTitleHeight - 4,
                         startWithin(plot.center().y(), down, area.top(), area.bottom()), axisTitleHeight,
                         down},
                        layout.axes.rowTitle, title);
    if (layout.legendBeside) {
        layout.legend.filteredFor(grid).paintColumn(canvas, layout.legendArea);
    } else {
        layout.legend.filteredFor(grid).paintRows(canvas, layout.legendArea);
    }
    if (canvas.isScreen()) {
        paintMinimap(canvas, layout, view);
    }
}

void GridFigure::paintMinimap(Canvas& canvas, const Layout& layout, const ViewState& view) const {
    const std::optional<Viewport> map = layout.minimap();
    if (!map) {
        return;
    }
    const Theme& theme = canvas.theme();
    canvas.box(map->plot().adjusted(-3, -3, 3, 3), theme.background, 4, roundPen(theme.muted, 1));
    {
        const Canvas::Clip clip(canvas, map->plot());
        paintCells(canvas, *map, view);
    }
    const QRectF plot = layout.viewport.plot();
    QRectF seen = QRectF(map->map(layout.viewport.unmap(plot.topLeft())),
                         map->map(layout.viewport.unmap(plot.bottomRight())));
    const QPointF centre = seen.center();
    seen.setSize(seen.size().expandedTo({6, 6}));
    seen.moveCenter(centre);
    canvas.box(seen, Qt::NoBrush, 1, roundPen(theme.background, 4));
    canvas.box(seen, Qt::NoBrush, 1, roundPen(theme.foreground, 2));
}

Pick GridFigure::pick(const QRectF& area, QPointF point, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    if (const auto map = layout.minimap(); map && map->plot().contains(point)) {
        return {Pick::Part::Minimap, map->cellAt(point)};
    }
    const Cell cell = layout.viewport.cellAt(point);
    if (layout.viewport.plot().contains(point)) {
        return {Pick::Part::Cell, cell};
    }
    if (layout.headers.rows.contains(point)) {
        return {Pick::Part::RowHeader, cell};
    }
    return layout.headers.columns.contains(point) ? Pick{Pick::Part::ColumnHeader, cell} : Pick{};
}

std::optional<Viewport> GridFigure::viewport(const QRectF& area, QPointF /*point*/,
                                             const ViewState& view) const {
    return layOut(area, view).viewport;
}

void outlineCell(Canvas& canvas, const Viewport& viewport, Cell cell, const QColor& colour) {
    const QRectF rect = viewport.visibleRectOf(cell, 13);
    const double radius = std::min(metrics::radius, rect.height() / 5);
    const double width = viewport.cellHeight() < 24 ? 2 : 3;
    if (viewport.cellHeight() < 13) {
        canvas.box(rect, Qt::NoBrush, radius, roundPen(canvas.theme().background, width + 2.5));
    }
    canvas.box(rect, Qt::NoBrush, radius, roundPen(colour, width));
}

} // namespace stepboard
