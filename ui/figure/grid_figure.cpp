#include "ui/figure/grid_figure.h"

#include "ui/figure/paths.h"

namespace stepboard {
namespace {

constexpr double titleRoom = 30;
constexpr double legendGap = 30;
constexpr double overhang = 18;

constexpr double minimapInset = 10;

void paintCellMark(Canvas& canvas, const Viewport& viewport, const CellMark& mark) {
    const Theme& theme = canvas.theme();
    const double inset = std::min(3.0, viewport.unit() / 12);
    const QRectF rect = viewport.visibleRectOf(mark.cell, 10).adjusted(inset, inset, -inset, -inset);
    // A badge in the corner leaves the cell's own content readable.
    const double reach = std::clamp(rect.height() / 9, 2.5, 6.0);
    const QPointF badge = rect.topRight() + QPointF(-2 * reach, 2 * reach);
    switch (mark.kind) {
    case CellMark::Kind::Cursor:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.ink, 2.5, {1.5, 2}));
        break;
    case CellMark::Kind::Chosen:
        hatch(canvas, rect, theme.blue.full, true);
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.blue.full, 2.5));
        break;
    case CellMark::Kind::Right:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.green.strong, 2.5));
        canvas.polyline(QPolygonF({badge + QPointF(-reach, 0), badge + QPointF(-reach / 3, reach * 0.8),
                                   badge + QPointF(reach, -reach * 0.8)}),
                        stroke(theme.green.strong, 2.2));
        break;
    case CellMark::Kind::Wrong:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.red.full, 2.5));
        canvas.cross(badge, reach * 0.8, stroke(theme.red.full, 2.2));
        break;
    case CellMark::Kind::Missed:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.green.strong, 2.5, {1.5, 2}));
        break;
    case CellMark::Kind::Blank:
        canvas.box(rect, theme.paper, 4, stroke(theme.ink, 1.5));
        break;
    }
}

/// Numbers every row and column, or every so many. `rows` and `columns` are the strips that hold the numbers.
void paintAxisLabels(Canvas& canvas, const Viewport& viewport, const QRectF& rows, const QRectF& columns,
                     int size) {
    const CellRect visible = viewport.visible();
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
         roundStride(labelWidth / viewport.cellSize().width()), [&](int column) {
             const double x = viewport.map(Cell{0, column}).x();
             if (x >= plot.left() && x <= plot.right()) {
                 labels.push_back({{x, columns.center().y()}, column});
             }
         });
    each(visible.rows, viewport.shape().cells.rows.low,
         roundStride(size * (viewport.unit() < size * 1.3 ? 2.4 : 1.3) / viewport.unit()), [&](int row) {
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
    int labelSize = 0;
    QRectF rowLabels{};
    QRectF columnLabels{};
    Headers headers{};
    QRectF legendArea{};
    bool legendBeside = false;

    /// Only when part of the grid is out of sight.
    std::optional<Viewport> minimap() const {
        const QRectF plot = viewport.plot();
        const double side = std::min({minimapSide, plot.width() / 3, plot.height() / 3});
        if (viewport.camera().zoom < 2 || side < minimapSide / 3) {
            return std::nullopt;
        }
        const QPointF corner = plot.bottomRight() - QPointF(1, 1) * (side + minimapInset);
        return Viewport(QRectF(corner, QSizeF(side, side)), viewport.shape(), {});
    }
};

GridFigure::Layout GridFigure::layOut(const QRectF& area, const ViewState& view) const {
    const GridShape grid = shape();
    const Axes words = axes();
    const Legend key = view.parts.legend ? legend(view) : Legend{};
    const int size = words.headers.isEmpty() ? metrics::label : metrics::small + 1;
    const double labelWidth = digitsWidth(digitCount(grid.cells.rows.high), size);
    const double left =
        (words.rowTitle.isEmpty() ? 0 : titleRoom + 4) + words.headers.width() + labelWidth + words.labelGap;
    const double labelled =
        (words.columnTitle.isEmpty() ? 0 : titleRoom) + words.headers.height() + size + 4 + words.labelGap;
    const QRectF inner =
        area.adjusted(left, grid.isChart ? 8 : labelled, -overhang, grid.isChart ? -labelled : -overhang + 4);

    // The legend goes where it leaves the larger grid, and beside it if that costs little.
    const QRectF narrower =
        inner.adjusted(0, 0, key.empty() ? 0 : overhang - legendGap - key.columnWidth(), 0);
    const double below = key.empty() ? 0 : key.rowsHeight(area.width()) + 4;
    const QRectF lower = inner.adjusted(0, 0, 0, -below);
    const auto fitted = [&](const QRectF& room) { return Viewport(room, grid, {}).cellSize().width(); };
    const bool beside = fitted(narrower) * 1.03 >= fitted(lower);

    Camera camera = view.camera;
    if (camera.follows) {
        camera.centre = focus(view).value_or(camera.centre);
    }
    Layout layout{Viewport(beside ? narrower : lower, grid, camera), words, key, size};
    const QRectF plot = layout.viewport.plot();
    layout.rowLabels = {plot.left() - words.labelGap - labelWidth, plot.top(), labelWidth, plot.height()};
    const double labelTop =
        grid.isChart ? plot.bottom() + words.labelGap : plot.top() - words.labelGap - size;
    layout.columnLabels = QRectF(plot.left(), labelTop, plot.width(), size);
    layout.headers = {
        {layout.rowLabels.left() - words.headers.width(), plot.top(), words.headers.width(), plot.height()},
        {plot.left(), labelTop - words.headers.height(), plot.width(), words.headers.height()}};
    layout.legendBeside = beside;
    layout.legendArea =
        beside ? QRectF(plot.right() + legendGap, plot.top(), key.columnWidth(), area.bottom() - plot.top())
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
    paintAxisLabels(canvas, grid, layout.rowLabels, layout.columnLabels, layout.labelSize);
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
        paintMarks(canvas, grid, view);
        for (const CellMark& mark : view.marks) {
            paintCellMark(canvas, grid, mark);
        }
        if (view.selection) {
            outlineCell(canvas, grid, *view.selection, theme.ink);
        }
    }

    const Type title{metrics::label, grid.shape().isChart ? theme.ink : theme.muted};
    const double middle = plot.center().x();
    const double halfWidth = std::min(middle - area.left(), area.right() - middle);
    const double titleTop = grid.shape().isChart ? layout.columnLabels.bottom() + 4
                                                 : layout.headers.columns.top() - titleRoom - 2;
    canvas.text({middle - halfWidth, titleTop, 2 * halfWidth, titleRoom}, layout.axes.columnTitle, title);
    const double halfHeight = std::min(plot.center().y() - area.top(), area.bottom() - plot.center().y());
    canvas.sidewaysText({layout.headers.rows.left() - titleRoom - 4, plot.center().y() - halfHeight,
                         titleRoom, 2 * halfHeight},
                        layout.axes.rowTitle, title);
    if (layout.legendBeside) {
        layout.legend.paintColumn(canvas, layout.legendArea);
    } else {
        layout.legend.paintRows(canvas, layout.legendArea);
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
    canvas.box(map->plot().adjusted(-3, -3, 3, 3), theme.paper, 4, stroke(theme.muted, 1));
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
    canvas.box(seen, Qt::NoBrush, 1, stroke(theme.paper, 4));
    canvas.box(seen, Qt::NoBrush, 1, stroke(theme.ink, 2));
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
    const double width = viewport.unit() < 24 ? 2 : 3;
    if (viewport.unit() < 13) {
        canvas.box(rect, Qt::NoBrush, radius, stroke(canvas.theme().paper, width + 2.5));
    }
    canvas.box(rect, Qt::NoBrush, radius, stroke(colour, width));
}

} // namespace stepboard
