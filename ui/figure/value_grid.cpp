#include "ui/figure/value_grid.h"

namespace stepboard {
namespace {

constexpr double smallestValueCell = 34;
constexpr double largestValueCell = 84;
/// The size of a header, as a share of a cell's.
constexpr double headerShare = 0.75;

/// Returns as many of the indices as fit. They move a half at a time, so that the picture is mostly still.
Range windowAround(Range all, int focus, double length, double side) {
    const int count = std::min(all.size(), std::max(1, static_cast<int>(length / side - headerShare)));
    const int stride = std::max(1, count / 2);
    const int first =
        std::clamp(all.low + (focus - all.low - count / 4) / stride * stride, all.low, all.high - count + 1);
    return {first, first + count - 1};
}

} // namespace

void paintValueCell(Canvas& canvas, const QRectF& rect, const ValueCell& cell) {
    using enum ValueCell::Look;
    const Theme& theme = canvas.theme();
    const std::array fills{theme.background, theme.faint, mix(theme.background, theme.blue.soft, 0.6),
                           theme.highlight, theme.red.soft};
    // Small cells come in hundreds, and round corners and borders would take most of a frame.
    if (const QColor& colour = fills[static_cast<int>(cell.look)];
        rect.height() < 1.5 * smallestValueCell && cell.look != Wrong && cell.look != Empty) {
        canvas.box(rect, colour);
    } else {
        canvas.box(rect, colour, std::min(metrics::radius, rect.height() / 8),
                   cell.look == Wrong ? roundPen(theme.red.full, 2.5) : roundPen(theme.border, 1));
    }
    const int size =
        std::clamp(static_cast<int>(rect.height() * 0.45), metrics::smallSize, metrics::titleSize);
    canvas.text(rect.adjusted(1, 0, -1, 0), cell.text,
                {size, cell.look == Quiet ? theme.muted : theme.foreground});
    if (cell.look == Wrong) {
        const double reach = rect.height() / 14;
        canvas.cross(rect.topRight() + QPointF(-2.5 * reach, 2.5 * reach), reach,
                     roundPen(theme.red.strong, 2));
    }
}

void ValueGrid::paint(Canvas& canvas, const QRectF& area) const {
    if (cells.empty() || area.isEmpty()) {
        return;
    }
    const Cell centre = focus.value_or(Cell{});
    const double needed = std::clamp(textWidth(cellAt(centre).text, {metrics::smallSize}) + 8,
                                     smallestValueCell, largestValueCell);
    const CellRect shown{windowAround(cells.rows, centre.row, area.height(), needed),
                         windowAround(cells.columns, centre.column, area.width(), needed)};
    const double side = std::min({largestValueCell, area.width() / (shown.columns.size() + headerShare),
                                  area.height() / (shown.rows.size() + headerShare)});
    const double header = side * headerShare;
    const QPointF corner(area.center().x() - (side * shown.columns.size() - header) / 2, area.top() + header);
    const auto rectOf = [&](Cell cell) {
        const QPointF offset(cell.column - shown.columns.low, cell.row - shown.rows.low);
        return QRectF(corner + offset * side, QSizeF(side, side)).adjusted(1, 1, -1, -1);
    };
    const auto paintHeader = [&](const auto& own, const QRectF& rect, int index) {
        if (own) {
            own(canvas, rect, index);
        } else {
            canvas.text(rect, QString::number(index), {metrics::bodySize, canvas.theme().muted});
        }
    };
    for (int column = shown.columns.low; column <= shown.columns.high; ++column) {
        paintHeader(paintColumnHeader, {rectOf({0, column}).left(), area.top(), side - 2, header - 3},
                    column);
    }
    for (int row = shown.rows.low; row <= shown.rows.high; ++row) {
        paintHeader(paintRowHeader, {corner.x() - header, rectOf({row, 0}).top(), header - 3, side - 2}, row);
        for (int column = shown.columns.low; column <= shown.columns.high; ++column) {
            paintValueCell(canvas, rectOf({row, column}), cellAt({row, column}));
        }
    }
    if (focus && shown.contains(*focus) && cellAt(*focus).look != ValueCell::Look::Wrong) {
        canvas.box(rectOf(*focus), Qt::NoBrush, std::min(metrics::radius, side / 8),
                   roundPen(canvas.theme().foreground, 2.5));
    }
}

} // namespace stepboard
