#pragma once

#include "engine/card/input.h"
#include "engine/core/cell.h"

#include <array>
#include <string>
#include <vector>

// A state of the game is a cell of the table: `row` left cards and `column` right cards are gone.
namespace stepboard::card {

enum class Move : std::uint8_t { DiscardLeft, DiscardBoth, TakeRight };

/// All moves, in the order in which every algorithm tries them.
inline constexpr std::array allMoves{Move::DiscardLeft, Move::DiscardBoth, Move::TakeRight};

constexpr Cell cellAfterMove(Cell cell, Move move) {
    return {cell.row + (move == Move::TakeRight ? 0 : 1), cell.column + (move == Move::DiscardLeft ? 0 : 1)};
}

inline bool isOver(const Input& input, Cell cell) {
    return cell.row == input.size() || cell.column == input.size();
}

inline bool isLegal(const Input& input, Cell cell, Move move) {
    return !isOver(input, cell) && (move != Move::TakeRight || input.mayTake(cell.row, cell.column));
}

/// Returns the points that the move scores. It does not check that the move is legal.
inline int gainOf(const Input& input, Cell cell, Move move) {
    return move == Move::TakeRight ? input.right[cell.column] : 0;
}

/// The recurrence evaluated at one cell: what each move would score, and the best of them.
struct MoveChoice {
    struct Option {
        Move move = Move::DiscardLeft;
        bool legal = false;
        int gain = 0;
        int rest = 0; ///< The value of the cell that the move leads to.

        int total() const { return gain + rest; }
    };

    std::array<Option, 3> options{};
    int value = 0;

    const Option& operator[](Move move) const { return options[static_cast<int>(move)]; }
    bool isBest(Move move) const { return (*this)[move].legal && (*this)[move].total() == value; }
    /// Returns a best move. Among equals it prefers taking the card, then the move that keeps the right card.
    Move preferredMove() const;
};

/// Evaluates the recurrence at `cell`, where the game must not be over. `valueAt(cell)` must return the
/// table's value.
template <typename ValueAt>
MoveChoice choiceAt(const Input& input, Cell cell, ValueAt valueAt) {
    MoveChoice choice;
    for (const Move move : allMoves) {
        const MoveChoice::Option option{move, isLegal(input, cell, move), gainOf(input, cell, move),
                                        valueAt(cellAfterMove(cell, move))};
        choice.options[static_cast<int>(move)] = option;
        choice.value = std::max(choice.value, option.legal ? option.total() : 0);
    }
    return choice;
}

/// The moves of a card game, with the cell and the score after each move.
class MoveSequence {
public:
    explicit MoveSequence(Cell start = {}) : cells_{start} {}

    /// Adds a move and its points. It does not check that the move is legal, so call `isLegal` first if that
    /// matters.
    void play(const Input& input, Move move);
    void undo();

    int length() const { return countOf(moves_); }
    const std::vector<Move>& moves() const { return moves_; }
    /// Returns the starting cell, followed by the cell after each move.
    const std::vector<Cell>& cells() const { return cells_; }
    int scoreAfter(int moves) const { return scores_[moves]; }
    int score() const { return scores_.back(); }
    /// Returns the moves as letters: `L` discards the left card, `B` both, and `R` takes the right card.
    std::string letters() const;

private:
    std::vector<Move> moves_;
    std::vector<Cell> cells_;
    std::vector<int> scores_{0};
};

/// Plays from `start` until a pile is empty, making the move `choose(cell)` in each cell.
MoveSequence playToEnd(const Input& input, Cell start, auto choose) {
    MoveSequence game(start);
    while (!isOver(input, game.cells().back())) {
        game.play(input, choose(game.cells().back()));
    }
    return game;
}

/// Returns, for each column from 0 to N, the first row that a game can reach. In the columns before N, every
/// row below it can be reached by discarding left cards.
std::vector<int> firstReachableRows(const Input& input);

} // namespace stepboard::card
