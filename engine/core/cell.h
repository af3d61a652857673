#pragma once

#include "engine/core/range.h"

namespace stepboard {

/// A position on a board, chart or table. Each problem decides whether rows and columns start at 0 or 1.
struct Cell {
    int row = 0;
    int column = 0;

    bool operator==(const Cell&) const = default;
};

/// A rectangle of cells, including its last row and column.
struct CellRect {
    Range rows;
    Range columns;

    constexpr bool empty() const { return rows.empty() || columns.empty(); }
    constexpr std::int64_t area() const { return std::int64_t{rows.size()} * columns.size(); }
    constexpr bool contains(Cell cell) const {
        return rows.contains(cell.row) && columns.contains(cell.column);
    }
    constexpr Cell clamp(Cell cell) const { return {rows.clamp(cell.row), columns.clamp(cell.column)}; }
    constexpr CellRect intersected(CellRect other) const {
        return {rows.intersected(other.rows), columns.intersected(other.columns)};
    }
    /// Returns the rectangle with `by` more cells on each side.
    constexpr CellRect grown(int by) const {
        return {{rows.low - by, rows.high + by}, {columns.low - by, columns.high + by}};
    }
    bool operator==(const CellRect&) const = default;
};

} // namespace stepboard
