#pragma once

#include "engine/core/cell.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace stepboard {

/// The value of a scalar or of one cell: a whole number, a text of its trace, or nothing.
class Atom {
public:
    /// The largest magnitude of a number. A tracer writes anything larger as text.
    static constexpr std::int64_t maxNumber = std::int64_t{1} << 60;

    Atom() = default;
    static Atom ofNumber(std::int64_t number) { return Atom(number); }
    static Atom ofText(int index) { return Atom(firstText + index); }

    bool isMissing() const { return bits_ == missing; }
    std::optional<std::int64_t> number() const {
        return bits_ <= maxNumber ? std::optional(bits_) : std::nullopt;
    }
    /// Returns the index in `Trace::texts`, if it is a text.
    std::optional<int> text() const {
        return bits_ >= firstText ? std::optional(static_cast<int>(bits_ - firstText)) : std::nullopt;
    }
    bool operator==(const Atom&) const = default;

private:
    static constexpr std::int64_t missing = maxNumber + 1;
    static constexpr std::int64_t firstText = maxNumber + 2;
    explicit Atom(std::int64_t bits) : bits_(bits) {}

    std::int64_t bits_ = missing;
};

/// Every value that something has had, so that the value after any step is one binary search away.
template <typename Value>
class History {
public:
    struct Entry {
        int step = 0;
        Value value{};
    };

    /// Returns the value after this step. Before the first entry it is the default value.
    Value at(int step) const {
        const auto later = std::ranges::upper_bound(entries_, step, {}, &Entry::step);
        return later == entries_.begin() ? Value{} : std::prev(later)->value;
    }
    /// Returns the last step, up to this one, in which the value changed. It is 0 if there is none.
    int lastChangeBy(int step) const {
        const auto later = std::ranges::upper_bound(entries_, step, {}, &Entry::step);
        return later == entries_.begin() ? 0 : std::prev(later)->step;
    }
    bool changesAt(int step) const { return std::ranges::binary_search(entries_, step, {}, &Entry::step); }
    Value latest() const { return entries_.empty() ? Value{} : entries_.back().value; }
    const std::vector<Entry>& entries() const { return entries_; }

    /// Records the value after a step, which must not be earlier than the last. Returns whether it is new.
    bool set(int step, const Value& value) {
        if (value == latest()) {
            return false;
        }
        if (!entries_.empty() && entries_.back().step == step) {
            entries_.pop_back();
        }
        if (value != latest()) {
            entries_.push_back({step, value});
        }
        return true;
    }

private:
    std::vector<Entry> entries_;
};

/// The form of a variable. docs/tracing.md says which types have which.
struct ValueShape {
    enum class Kind : std::uint8_t { Absent, Scalar, List, Record, Records, Grid, SharedRows };

    Kind kind = Kind::Absent;
    int rows = 0;
    int columns = 0; ///< Of its longest row.

    bool isGrid() const { return kind == Kind::Grid || kind == Kind::SharedRows; }
    bool operator==(const ValueShape&) const = default;
};

/// One variable of one call. A scalar is a single cell, and a list a single row.
struct TraceVariable {
    std::string name;
    int frame = 0;
    History<ValueShape> shape{};
    std::vector<std::vector<History<Atom>>> cells{}; ///< By row, for every cell that it has ever had.

    /// Returns a cell's history, which is empty if the variable never had that cell.
    const History<Atom>& historyOf(Cell cell) const;
    Atom at(Cell cell, int step) const { return historyOf(cell).at(step); }
    /// Returns the cells that got a value in this step, row by row.
    std::vector<Cell> cellsChangedAt(int step) const;
    /// Returns the last step, up to this one, in which any cell changed.
    int lastChangeBy(int step) const;
    /// Returns the step in which the variable first had a value.
    int firstStep() const { return shape.entries().empty() ? 0 : shape.entries().front().step; }
};

/// One call of a function. Frame 0 holds the globals.
struct TraceFrame {
    std::string function{};
    int caller = -1;
    int callLine = 0; ///< The line of the caller that made the call.
    std::vector<int> variables{};
};

/// One line that has run.
struct TraceStep {
    int line = 0;
    int frame = 0;
    int outputBytes = 0; ///< How much the program has printed by its end.
};

/// A recorded run of a program. Step 0 is the start, at which no line has run.
struct Trace {
    std::vector<TraceStep> steps{1};
    std::vector<TraceFrame> frames{1};
    std::vector<TraceVariable> variables{};
    std::vector<std::string> texts{}; ///< They may be any bytes.
    bool reachedEnd = false;          ///< The program ended while it was being recorded.

    int lastStep() const { return countOf(steps) - 1; }
    /// Returns the frames that are open after a step, the innermost first. It ends with frame 0, unless there
    /// are more than `most`.
    std::vector<int> callStack(int step, int most) const;
    /// Returns the variables of the globals and of the innermost call, and the containers of the nearest
    /// calls between, that have a value after this step.
    std::vector<const TraceVariable*> variablesAt(int step) const;
};

} // namespace stepboard
