#include "engine/card/forward_table.h"

namespace stepboard::card {

ForwardTable::ForwardTable(std::shared_ptr<const Input> input, int start)
    : input_(std::move(input)), start_(start), values_(offsetOf({input_->size() + 1, 0}), start),
      bestEnd_{0, input_->size()} {
    const int size = input_->size();
    values_.front() = 0;
    for (Cell cell; cell.row < size; ++cell.row) {
        for (cell.column = 0; cell.column < size; ++cell.column) {
            const int score = values_[offsetOf(cell)];
            for (const Move move : allMoves) {
                if (score != unreached && isLegal(*input_, cell, move)) {
                    int& next = values_[offsetOf(cellAfterMove(cell, move))];
                    next = std::max(next, score + gainOf(*input_, cell, move));
                }
            }
        }
    }
    for (int along = 0; along <= size; ++along) {
        for (const Cell end : {Cell{along, size}, Cell{size, along}}) {
            bestEnd_ = values_[offsetOf(end)] > answer() ? end : bestEnd_;
        }
    }
}

int ForwardTable::valueAfter(Cell cell, Step step) const {
    if (stepOf(cell) - 1 <= step || cell == Cell{}) {
        return values_[offsetOf(cell)];
    }
    int best = start_;
    for (const Move move : allMoves) {
        const Cell offset = cellAfterMove({}, move);
        const Cell from{cell.row - offset.row, cell.column - offset.column};
        if (from.row >= 0 && from.column >= 0 && stepOf(from) <= step && isLegal(*input_, from, move) &&
            values_[offsetOf(from)] != unreached) {
            best = std::max(best, values_[offsetOf(from)] + gainOf(*input_, from, move));
        }
    }
    return best;
}

} // namespace stepboard::card
