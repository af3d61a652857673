#include "engine/core/point_index.h"

#include <numeric>

namespace stepboard {

PointIndex::PointIndex(std::span<const Cell> points, int largest)
    : entries_(points.size()), rowStarts_(largest + 2) {
    // Two counting sorts, by column and then by row: a million points take a few milliseconds.
    std::vector<int> next(largest + 2);
    for (const Cell point : points) {
        ++next[point.column + 1];
        ++rowStarts_[point.row + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::partial_sum(rowStarts_.begin(), rowStarts_.end(), rowStarts_.begin());

    std::vector<int> byColumn(points.size());
    for (int item = 0; item < countOf(points); ++item) {
        byColumn[next[points[item].column]++] = item;
    }
    next = rowStarts_;
    for (const int item : byColumn) {
        entries_[next[points[item].row]++] = {points[item].column, item};
    }
}

std::span<const PointIndex::Entry> PointIndex::row(int row, Range columns) const {
    if (row < 0 || row + 1 >= countOf(rowStarts_)) {
        return {};
    }
    std::span<const Entry> found(entries_.begin() + rowStarts_[row], entries_.begin() + rowStarts_[row + 1]);
    if (!found.empty() && found.front().column < columns.low) {
        found = {std::ranges::lower_bound(found, columns.low, {}, &Entry::column), found.end()};
    }
    if (!found.empty() && found.back().column > columns.high) {
        found = {found.begin(), std::ranges::upper_bound(found, columns.high, {}, &Entry::column)};
    }
    return found;
}

int PointIndex::countIn(CellRect rect) const {
    int count = 0;
    for (int r = rect.rows.low; r <= rect.rows.high; ++r) {
        count += countOf(row(r, rect.columns));
    }
    return count;
}

} // namespace stepboard
