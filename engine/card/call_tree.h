#pragma once

#include "engine/card/counts.h"
#include "engine/card/moves.h"

namespace stepboard::card {

/// Counts the calls that recursion makes without a memo. The tree has a node for each sequence of moves, and
/// so for each state that brute force handles. A subtree depends only on its cell, so the tree is never
/// built.
class CallTree {
public:
    /// The counts are kept for the cells that this many moves can reach.
    static constexpr int maxDepth = 24;

    explicit CallTree(const Input& input);

    /// Returns the number of nodes in the subtree of a call for this cell, that call included. The row and
    /// the column must each be at most `maxDepth` and at most the pile size, which is not checked.
    const Magnitude& callsFrom(Cell cell) const { return calls_[cell.row][cell.column]; }

private:
    std::array<std::array<Magnitude, maxDepth + 1>, maxDepth + 1> calls_{};
};

/// Returns how often recursion without a memo is called for this cell. It takes O(row × column) time.
Magnitude callsTo(const Input& input, Cell cell);

} // namespace stepboard::card
