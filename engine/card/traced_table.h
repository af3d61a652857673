#pragma once

#include "engine/card/input.h"
#include "engine/trace/symbols.h"

// The table that a student's program filled, as its variables show it.
namespace stepboard::card {

/// What the cell (i, j) holds, once i left and j right cards are gone.
enum class TableMeaning : std::uint8_t {
    ToCome,      ///< The best score that can still be won.
    SoFar,       ///< The best score with which the cell can be reached.
    SoFarGreedy, ///< The same, in a game that takes the right card whenever it may.
};

/// Says which of a program's variables is its table, and how it is laid out.
struct TableReading {
    Symbol table;
    TableMeaning meaning = TableMeaning::ToCome;
    bool isTransposed = false;
    bool isReversed = false; ///< It counts the cards that are left, and not those that are gone.
    int offset = 0;          ///< What it adds to both indices.

    /// Returns the program's indices for one of our cells, in a game of `size` cards.
    Cell indicesOf(Cell cell, int size) const {
        const Cell counted = isReversed ? Cell{size - cell.row, size - cell.column} : cell;
        const Cell own{counted.row + offset, counted.column + offset};
        return isTransposed ? Cell{own.column, own.row} : own;
    }
};

/// The rules by which a table is filled. The defaults are the right ones.
struct FillingRules {
    bool takesEqual = false;
    bool takesLarger = false; ///< Instead of smaller.
    bool discardsBoth = true;
    bool startsAnywhere = false; ///< For a score so far: every cell counts as reached with 0.
    bool sharesRows = false;     ///< All the rows are one list.
};

/// A whole table of (N + 1) × (N + 1) cells. A cell that no game reaches has no score so far.
class ScoreTable {
public:
    ScoreTable(const Input& input, TableMeaning meaning, FillingRules rules = {});

    std::optional<int> at(Cell cell) const {
        return values_[offsetOf(cell)] < 0 ? std::nullopt : std::optional(values_[offsetOf(cell)]);
    }

private:
    std::size_t offsetOf(Cell cell) const {
        return static_cast<std::size_t>(sharesRows_ ? 0 : cell.row) * (size_ + 1) + cell.column;
    }
    void fillCell(const Input& input, Cell cell, TableMeaning meaning, FillingRules rules);

    int size_;
    bool sharesRows_;
    std::vector<int> values_;
};

/// The first value of a program's table that is wrong and stays wrong.
struct TableDifference {
    int step = 0;
    Cell cell{}; ///< Ours.
    std::int64_t value = 0;
    std::optional<int> right{}; ///< None if no game reaches the cell.
};

/// A program's run, read as the filling of a table. The trace must outlive it.
class TracedTable {
public:
    TracedTable(const Trace& trace, TableReading reading, const Input& input);

    const TableReading& reading() const { return reading_; }
    const ScoreTable& right() const { return right_; }
    /// Returns the variable, or null if the run never made it.
    const TraceVariable* variable() const { return variable_; }
    /// Returns the history of one of our cells.
    const History<Atom>& historyOf(Cell cell) const;
    /// Returns the step in which the program first gave the cell a score, or none if it never did. Filling
    /// the table with a starting value does not count.
    std::optional<int> firstWriteTo(Cell cell) const;
    /// Returns the step from which the cell is wrong for good, if there is one. A value that is too low
    /// counts only if the program never raises it.
    std::optional<int> wrongFrom(Cell cell) const;
    /// Returns the steps in which a cell gets a score, in order.
    std::vector<int> writingSteps() const;
    std::optional<TableDifference> firstDifference() const;

private:
    bool isScore(const History<Atom>& history, int index) const;

    const Trace& trace_;
    TableReading reading_;
    int size_;
    ScoreTable right_;
    const TraceVariable* variable_ = nullptr;
};

} // namespace stepboard::card
