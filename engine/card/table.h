#pragma once

#include "engine/card/moves.h"
#include "engine/card/sweep.h"
#include "engine/core/progress.h"

#include <memory>

namespace stepboard::card {

/// The values of every `stride`-th row and column of `rect`, starting at its corner.
struct SampledValues {
    CellRect rect;
    int stride = 1;
    std::vector<int> values;

    SampledValues() = default;
    SampledValues(CellRect area, int step);

    int width() const { return (rect.columns.size() + stride - 1) / stride; }
    /// Returns the values of the nearest sampled row at or above `row`.
    const int* rowAt(int row) const {
        return &values[static_cast<std::size_t>((row - rect.rows.low) / stride) * width()];
    }
    /// Returns the value of the nearest sampled cell at or above `cell`, and at or to the left of it. So it
    /// is the cell's own value only if that cell was sampled. `cell` is a position in the table, and must be
    /// within `rect`.
    int at(Cell cell) const { return rowAt(cell.row)[(cell.column - rect.columns.low) / stride]; }
};

/// Returns the answer, `dp[0][0]`, using memory that is linear in the pile size.
int bestScore(const Input& input, Kernel kernel = kernels().back());

/// The table `dp[i][j]`: the best score that can still be gained once i left and j right cards are gone, for
/// i and j from 0 to N. Stored whole, it would take 1.6 GB at the largest size. So it keeps the edges of its
/// tiles and an overview, and recomputes any rectangle on request. It is safe to share between threads.
class Table {
public:
    static constexpr int tileSize = 256;

    /// Computes every value of the table once, which takes O(N²) time. May throw `Cancelled`.
    explicit Table(std::shared_ptr<const Input> input, const Progress& progress = {},
                   Kernel kernel = kernels().back());

    CellRect bounds() const { return {{0, input_->size()}, {0, input_->size()}}; }
    int answer() const { return overview_.values.front(); }
    /// Returns the largest value, which may be in a cell that no game can reach.
    int highest() const { return highest_; }

    /// Returns the whole table, sampled at a stride that is a power of two: 1 for a small table.
    const SampledValues& overview() const { return overview_; }
    /// Computes the values in `rect`, which must lie within `bounds`. The time is proportional to its area,
    /// rounded up to whole tiles.
    SampledValues values(CellRect rect, int stride = 1) const;
    /// Returns the value of one cell, which must lie within `bounds`. Unless the overview's stride is 1, each
    /// call computes up to a whole tile again, so use `values` for many cells.
    int valueAt(Cell cell) const;
    /// Returns what each move would score at `cell`, where the game must not be over. Like `valueAt`, it may
    /// compute a tile again on each call.
    MoveChoice choiceAt(Cell cell) const;

    /// Returns a game that gets the best possible score from `start` on.
    MoveSequence bestGame(Cell start = {}) const;
    /// Returns the number, from 1, of the first move after which the best score can no longer be reached.
    /// Returns nothing if it can still be reached. The game must start at (0, 0) and have only legal moves.
    std::optional<int> firstLosingMove(const MoveSequence& game) const;

private:
    /// Returns the index of the first stored edge beyond `position`. The last edge is the zeros at N.
    int edgeAfter(int position) const { return position / tileSize + 1; }
    int positionOf(int edge) const { return std::min(edge * tileSize, input_->size()); }
    std::size_t offsetOf(int edge, int along) const {
        return static_cast<std::size_t>(edge) * (input_->size() + 1) + along;
    }
    void computeStrip(Range rows);

    std::shared_ptr<const Input> input_;
    Sweeper sweeper_;
    std::vector<int> rowEdges_;
    std::vector<int> columnEdges_;
    SampledValues overview_;
    int highest_ = 0;
};

/// The order in which the bottom-up algorithm fills the table: from (N−1, N−1) back to (0, 0). Steps count
/// from 1.
struct FillOrder {
    int size = 0;

    Step length() const { return Step{size} * size; }
    Cell cellAt(Step step) const {
        return {static_cast<int>((length() - step) / size), static_cast<int>((length() - step) % size)};
    }
    Step stepOf(Cell cell) const { return length() - Step{cell.row} * size - cell.column; }
};

} // namespace stepboard::card
