#pragma once

#include "engine/snake/solution.h"
#include "engine/snake/traced_cells.h"

#include <set>

// The game that a student's program played, as its variables show it.
namespace stepboard::snake {

/// How a program's two numbers become a row and a column.
struct Orientation {
    bool isColumnFirst = false;
    int origin = 1; ///< The number that it gives to the first row and column.

    Cell toBoard(Cell own) const {
        return {(isColumnFirst ? own.column : own.row) + 1 - origin,
                (isColumnFirst ? own.row : own.column) + 1 - origin};
    }
    Cell fromBoard(Cell cell) const {
        const Cell own{cell.row - 1 + origin, cell.column - 1 + origin};
        return isColumnFirst ? Cell{own.column, own.row} : own;
    }
    bool operator==(const Orientation&) const = default;
};

/// Says which of a program's variables are the snake.
struct SnakeReading {
    PairSource head;
    Orientation orientation{};
    /// The pair may hold other things before the game, such as the apples as they are read. The head's first
    /// move is the value that is made on one of `moveLines`, after `valuesBeforeFirstMove` others on those
    /// lines.
    std::set<int> moveLines{};
    int valuesBeforeFirstMove = 0;
    bool entersCrashCell = false; ///< Whether the head also takes the cell that it crashes into.

    std::optional<Symbol> body{}; ///< A list of the snake's cells.
    bool isBodyColumnFirst = false;
    std::optional<Symbol> board{}; ///< A grid in which the head marks its cell.
    std::optional<Symbol> clock{}; ///< A number that counts the seconds.
};

/// Where a program's game first departs from the right one.
struct SnakeDifference {
    enum class Kind : std::uint8_t {
        Head,      ///< Its head is in another cell.
        Body,      ///< Its head is right, but its list of cells is not.
        GoesOn,    ///< It moves on after the second in which the game ends.
        StopsEarly ///< It never makes this second's move.
    };

    Kind kind = Kind::Head;
    int second = 0;
    int step = 0;
    Cell head{};    ///< The program's, for `Head` and `GoesOn`.
    int length = 0; ///< The number of cells in the program's list, for `Body`.
};

/// A program's run, read as a game of snake. The trace must outlive it.
class TracedGame {
public:
    TracedGame(const Trace& trace, SnakeReading reading);

    const SnakeReading& reading() const { return reading_; }
    /// Returns the head's moves, in board coordinates. The first is that of second 1.
    const std::vector<TimedCell>& moves() const { return moves_; }
    /// Returns how many moves the head has made by this step.
    int secondAt(int step) const;
    Cell headAt(int step) const;
    /// Returns the last step before the move that follows this second's.
    int endOfSecond(int second) const;
    /// Returns the cells of the program's list in board coordinates. Empty if it has none.
    std::vector<Cell> bodyAt(int step) const;
    /// Returns whether the list holds exactly the right body at some step around this second's move.
    bool hasBodyOf(const Solution& right, int second) const;

    /// Returns the first difference from the right game. A program that only counts wrongly has none.
    std::optional<SnakeDifference> firstDifferenceFrom(const Solution& right) const;

private:
    int stepOfMove(int second) const;

    const Trace& trace_;
    SnakeReading reading_;
    std::vector<TimedCell> moves_;
    std::vector<const TraceVariable*> bodies_;
    std::vector<int> bodyChanges_;
};

} // namespace stepboard::snake
