#include "engine/card/call_tree.h"

#include <algorithm>

namespace stepboard::card {

CallTree::CallTree(const Input& input) {
    const int size = input.size();
    std::vector<PathCount> below(size + 1, PathCount::one());
    std::vector<PathCount> row = below;
    for (int i = size; i >= 0; --i) {
        for (int j = size - 1; j >= 0 && i < size; --j) {
            PathCount calls = PathCount::one();
            calls += below[j];
            calls += below[j + 1];
            row[j] = input.mayTake(i, j) ? calls += row[j + 1] : calls;
        }
        for (int j = 0; i <= maxDepth && j <= std::min(maxDepth, size); ++j) {
            calls_[i][j] = row[j].magnitude();
        }
        row.swap(below);
    }
}

Magnitude callsTo(const Input& input, Cell cell) {
    // One column and one row to spare, for the moves that overshoot.
    std::array rows{std::vector<PathCount>(cell.column + 2), std::vector<PathCount>(cell.column + 2)};
    rows[1][0] = PathCount::one();
    for (int i = 0; i <= cell.row; ++i) {
        rows[0].swap(rows[1]);
        std::ranges::fill(rows[1], PathCount{});
        for (int j = 0; j <= cell.column; ++j) {
            for (const Move move : allMoves) {
                if (const Cell next = cellAfterMove({i, j}, move); isLegal(input, {i, j}, move)) {
                    rows[next.row - i][next.column] += rows[0][j];
                }
            }
        }
    }
    return rows[0][cell.column].magnitude();
}

} // namespace stepboard::card
