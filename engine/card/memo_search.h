#pragma once

#include "engine/card/moves.h"
#include "engine/core/progress.h"

#include <memory>

namespace stepboard::card {

/// Records the memoised depth-first recursion step by step. It stores when each call starts and returns, so a
/// step is found by walking down the call stack and never by replay.
class MemoSearch {
public:
    /// The largest pile size to use it for. The stored steps take eight bytes for each cell.
    static constexpr int maxCards = 2'500;

    enum class Event : std::uint8_t {
        Start,  ///< Nothing has been called.
        Call,   ///< A cell that is not known yet.
        Base,   ///< A pile is empty, so the call returns 0 at once.
        Hit,    ///< The cell is known, so the call returns it at once.
        Return, ///< All moves have been tried, and the value is stored.
    };

    /// The state of the recursion after one step.
    struct Snapshot {
        Event event = Event::Start;
        Cell cell;
        std::optional<Move> via; ///< The move by which the caller got here.
        std::vector<Cell> stack; ///< Outermost first, ending with `cell`.
        Step hits = 0;           ///< How many calls so far were a `Hit`.
        Step stored = 0;         ///< How many values are stored so far.
    };

    /// Runs the whole search, and may throw `Cancelled`. The caller must keep the pile size within
    /// `maxCards`, which is not checked.
    explicit MemoSearch(std::shared_ptr<const Input> input, const Progress& progress = {});

    Step length() const { return length_; }
    /// Returns the state of the recursion after `step`. Each call and each `Return` is one step, and step 0
    /// is `Event::Start`. A step outside 0 to `length()` is clamped.
    Snapshot at(Step step) const;
    /// Returns the step in which the cell's value is stored, or 0 if no game reaches the cell. Its row and
    /// column must be below N: a cell in which a pile is empty is never stored, and must not be passed.
    Step storedAt(Cell cell) const { return returned_[offsetOf(cell)]; }
    /// Returns the first `Hit` at or after `step`, if there is one.
    std::optional<Step> firstHitFrom(Step step) const { return hits_.firstFrom(step); }
    Step totalStored() const { return stores_.countUpTo(length_); }
    /// Returns the first step after which `count` cells are stored, or the last step if there are fewer.
    Step stepOfStore(Step count) const;

    struct Call {
        Step step = 0;
        Event event = Event::Call;
    };
    /// Returns the call that `caller` makes for `move`. The cell must be reachable, and the move legal.
    Call callBy(Cell caller, Move move) const;
    /// Returns the number of calls from the first call for a reachable cell until it returns, that call
    /// included.
    Step callsFrom(Cell cell) const;

private:
    /// A set of steps, one bit for each, that counts its members up to any step. Add steps in rising order.
    class StepSet {
    public:
        void add(Step step);
        Step countUpTo(Step step) const;
        std::optional<Step> firstFrom(Step step) const;

    private:
        std::vector<std::uint64_t> words_;
        std::vector<int> before_;
        int total_ = 0;
    };

    /// Returns the cell's index. Cells are stored by column, the direction in which the recursion goes first.
    std::size_t offsetOf(Cell cell) const {
        return static_cast<std::size_t>(cell.column) * input_->size() + cell.row;
    }

    std::shared_ptr<const Input> input_;
    std::vector<int> called_;
    std::vector<int> returned_;
    StepSet hits_;
    StepSet stores_;
    int length_ = 0;
};

} // namespace stepboard::card
