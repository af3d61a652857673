#pragma once

#include "engine/core/cell.h"

#include <span>
#include <vector>

namespace stepboard {

/// An index that finds which of many points lie in a rectangle. A query takes up to two binary searches for
/// each row of the rectangle, and never visits the points outside it one by one.
class PointIndex {
public:
    struct Entry {
        int column;
        int item; ///< The point's position in the list that was indexed.
    };

    PointIndex() = default;
    /// Indexes `points`. Every row and column must be from 0 to `largest`.
    PointIndex(std::span<const Cell> points, int largest);

    /// Returns the points of one row within `columns`, sorted by column and then by item.
    std::span<const Entry> row(int row, Range columns) const;
    std::span<const Entry> at(Cell cell) const { return row(cell.row, {cell.column, cell.column}); }
    int countIn(CellRect rect) const;

    /// Calls `visit(cell, item)` for each point in `rect`.
    template <typename Visit>
    void forEachIn(CellRect rect, Visit visit) const {
        for (int r = rect.rows.low; r <= rect.rows.high; ++r) {
            for (const Entry& entry : row(r, rect.columns)) {
                visit(Cell{r, entry.column}, entry.item);
            }
        }
    }

private:
    std::vector<Entry> entries_;
    std::vector<int> rowStarts_;
};

} // namespace stepboard
