#include "engine/card/mistakes.h"

namespace stepboard::card {
namespace {

bool allows(const MistakeSet& made, const Input& input, Cell cell, Move move) {
    const int left = input.left[cell.row];
    const int right = input.right[cell.column];
    if (move != Move::TakeRight) {
        return move == Move::DiscardLeft || !made.has(Mistake::NoDiscardBoth);
    }
    return right == left ? made.has(Mistake::LessOrEqual) : (right > left) == made.has(Mistake::Reversed);
}

class DenseTable {
public:
    DenseTable(MistakeSet made, const Input& input)
        : made_(made), input_(input), values_(input.size() + 1, std::vector<int>(input.size() + 1)) {
        for (int i = input.size() - 1; i >= 0; --i) {
            for (int j = input.size() - 1; j >= 0; --j) {
                values_[i][j] = totalOf({i, j}, bestMove({i, j}));
            }
        }
    }

    int at(Cell cell) const { return values_[cell.row][cell.column]; }

    Move bestMove(Cell cell) const {
        return std::ranges::max(allMoves, {}, [&](Move move) {
            return allows(made_, input_, cell, move) ? totalOf(cell, move) : -1;
        });
    }

    /// The highest cell of all is in the first row.
    Cell highestCell() const {
        return {0, static_cast<int>(std::ranges::max_element(values_[0]) - values_[0].begin())};
    }

private:
    int totalOf(Cell cell, Move move) const {
        return gainOf(input_, cell, move) + at(cellAfterMove(cell, move));
    }

    MistakeSet made_;
    const Input& input_;
    std::vector<std::vector<int>> values_;
};

bool isGreedy(const MistakeSet& made) {
    return made.has(Mistake::GreedyLeft) || made.has(Mistake::GreedyBoth);
}

MoveSequence gameWith(const MistakeSet& made, const Input& input) {
    if (isGreedy(made)) {
        const Move otherwise = made.has(Mistake::GreedyLeft) ? Move::DiscardLeft : Move::DiscardBoth;
        return playToEnd(input, {}, [&](Cell cell) {
            return allows(made, input, cell, Move::TakeRight) ? Move::TakeRight : otherwise;
        });
    }
    const DenseTable table(made, input);
    // A forward table of zeros lets a game begin in any cell.
    return playToEnd(input, made.has(Mistake::UnreachableStart) ? table.highestCell() : Cell{},
                     [&](Cell cell) { return table.bestMove(cell); });
}

} // namespace

int scoreWithMistakes(const MistakeSet& made, const Input& input) {
    return gameWith(made, input).score();
}

std::optional<Mistake> mistakeOf(std::string_view id, const Input& input) {
    const auto index = indexOf(id, mistakeIds);
    return index && fields::size.judgeLimits.contains(input.size())
               ? std::optional(static_cast<Mistake>(*index))
               : std::nullopt;
}

MistakenGame playWithMistake(Mistake mistake, const Input& input) {
    MistakenGame play{gameWith({mistake}, input), {}};
    if (isGreedy({mistake}) || mistake == Mistake::UnreachableStart) {
        return play;
    }
    const DenseTable right({}, input);
    const DenseTable wrong({mistake}, input);
    for (int index = input.size() * input.size() - 1; index >= 0 && !play.firstDifference; --index) {
        if (const Cell cell{index / input.size(), index % input.size()}; wrong.at(cell) != right.at(cell)) {
            play.firstDifference = {cell, wrong.at(cell)};
        }
    }
    return play;
}

} // namespace stepboard::card
