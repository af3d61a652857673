#pragma once

#include "engine/card/moves.h"

#include <memory>

namespace stepboard::card {

/// Records how the forward table is filled, step by step. `f[i][j]` is the best score so far on reaching (i,
/// j), and in each step one cell, row by row, passes its score on. Only the final values are stored: an
/// earlier value is computed from those of the cell's three predecessors that have had their step.
class ForwardTable {
public:
    static constexpr int unreached = -1;

    /// Fills the table, with `start` as the cells' initial value. 0 is the mistake `unreachable-start`.
    explicit ForwardTable(std::shared_ptr<const Input> input, int start = unreached);

    Step length() const { return Step{input_->size()} * input_->size(); }
    /// Returns the cell that passes its score on in `step`. Steps count from 1.
    Cell cellAt(Step step) const {
        return {static_cast<int>((step - 1) / input_->size()), static_cast<int>((step - 1) % input_->size())};
    }
    /// Returns the step in which the cell passes its score on. Its row and column must be below N, because a
    /// cell in which a pile is empty has no step.
    Step stepOf(Cell cell) const { return Step{cell.row} * input_->size() + cell.column + 1; }

    /// Returns the cell's value once `step` steps are done. Its row and column may be from 0 to N. A cell
    /// that has received no score yet has the value `start`, except (0, 0), which is always 0.
    int valueAfter(Cell cell, Step step) const;
    /// Returns the first cell with the best score, among those in which a pile is empty.
    Cell bestEnd() const { return bestEnd_; }
    int answer() const { return values_[offsetOf(bestEnd_)]; }

private:
    std::size_t offsetOf(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * (input_->size() + 1) + cell.column;
    }

    std::shared_ptr<const Input> input_;
    int start_;
    std::vector<int> values_;
    Cell bestEnd_;
};

} // namespace stepboard::card
