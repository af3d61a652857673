#pragma once

#include "ui/figure/text_block.h"
#include "ui/figure/text_lines.h"

namespace stepboard {

/// The sizes of a table's rows and columns, and the lines of its cells.
struct TableLayout {
    std::vector<double> columnWidths{};
    std::vector<double> rowHeights{};
    std::vector<std::vector<TextLines>> cells{}; ///< By row, and then by column.

    QSizeF size() const;
};

/// Lays a table out at this font size, no wider than `width`. Where it is tight, the widest columns are
/// wrapped first.
TableLayout layOutTable(const TextTable& table, int size, double width);
/// Draws a table with its top-left corner at `corner`.
void paintTable(Canvas& canvas, QPointF corner, const TextTable& table, const TableLayout& layout, int size);

} // namespace stepboard
