#include "ui/figure/table_layout.h"

#include "engine/core/range.h"

#include <numeric>

namespace stepboard {
namespace {

// In multiples of the font size.
constexpr double cellPaddingAcross = 0.55;
constexpr double cellPaddingDown = 0.3;
constexpr double narrowestColumn = 2.4;
/// A table with space to spare is widened by up to this factor.
constexpr double greatestStretch = 1.7;

/// Narrows the widest columns, all to the same width, until together they fit.
void narrowToFit(std::vector<double>& widths, double available) {
    std::vector<double> sorted = widths;
    std::ranges::sort(sorted);
    int remaining = countOf(sorted);
    for (const double width : sorted) {
        if (const double share = available / remaining; width > share) {
            std::ranges::replace_if(
                widths, [share](double each) { return each > share; }, share);
            return;
        }
        available -= width;
        --remaining;
    }
}

} // namespace

QSizeF TableLayout::size() const {
    return {std::reduce(columnWidths.begin(), columnWidths.end()),
            std::reduce(rowHeights.begin(), rowHeights.end())};
}

TableLayout layOutTable(const TextTable& table, int size, double width) {
    const double padding = 2 * cellPaddingAcross * size;
    TableLayout layout{std::vector<double>(table.alignments.size(), narrowestColumn * size)};
    for (const std::vector<TextRuns>& row : table.rows) {
        for (int column = 0; column < countOf(row); ++column) {
            layout.columnWidths[column] =
                std::max(layout.columnWidths[column], lineWidth(row[column], size) + padding + 2);
        }
    }
    const double stretch = std::clamp(width / layout.size().width(), 1.0, greatestStretch);
    for (double& column : layout.columnWidths) {
        column *= stretch;
    }
    narrowToFit(layout.columnWidths, width);
    for (const std::vector<TextRuns>& row : table.rows) {
        int lines = 1;
        layout.cells.emplace_back();
        for (int column = 0; column < countOf(row); ++column) {
            const double inner = std::max(1.0, layout.columnWidths[column] - padding);
            layout.cells.back().push_back(lineWidth(row[column], size) <= inner
                                              ? TextLines{row[column]}
                                              : wrapAll(row[column], size, inner));
            lines = std::max(lines, countOf(layout.cells.back().back()));
        }
        layout.rowHeights.push_back((lines * metrics::lineHeight + 2 * cellPaddingDown) * size);
    }
    return layout;
}

void paintTable(Canvas& canvas, QPointF corner, const TextTable& table, const TableLayout& layout, int size) {
    const Theme& theme = canvas.theme();
    const double padding = cellPaddingAcross * size;
    const QRectF whole(corner, layout.size());
    canvas.box({corner, QSizeF(whole.width(), layout.rowHeights.front())}, theme.faint);
    for (int row = 0; row < countOf(layout.cells); ++row) {
        corner.setX(whole.left());
        for (int column = 0; column < countOf(layout.columnWidths); ++column) {
            const QRectF cell(corner, QSizeF(layout.columnWidths[column], layout.rowHeights[row]));
            canvas.box(cell, Qt::NoBrush, 0, QPen(theme.neutral, 1));
            paintLines(canvas, cell.adjusted(padding, 0, -padding, 0), layout.cells[row][column],
                       {size, theme.foreground, theme.blue.strong, table.alignments[column]});
            corner.rx() += cell.width();
        }
        corner.ry() += layout.rowHeights[row];
    }
    const QPointF belowHeader(0, layout.rowHeights.front());
    canvas.line(whole.topLeft() + belowHeader, whole.topRight() + belowHeader,
                QPen(theme.blue.full, 2, Qt::SolidLine, Qt::FlatCap));
}

} // namespace stepboard
