#pragma once

#include "engine/core/random.h"
#include "engine/snake/rules.h"

#include <algorithm>

namespace stepboard::snake {

/// Builds an input by moving a snake one second at a time, and recording its turns and apples.
class InputBuilder {
public:
    /// Starts a snake at `startCell`, heading right, on a board whose side is `size`. If the judge allows
    /// that size, the judge's limits on apples, turns and time apply. Otherwise Stepboard's wider limits do.
    explicit InputBuilder(int size)
        : enteredAt_(static_cast<std::size_t>(size + 1) * (size + 1), never),
          withinJudge_(fields::size.judgeLimits.contains(size)) {
        input_.size = size;
        enteredAt(startCell) = 0;
    }

    const Input& input() const { return input_; }
    Cell head() const { return head_; }
    Direction direction() const { return direction_; }
    int second() const { return second_; }
    int length() const { return countOf(input_.apples) + 1; }
    /// Returns whether a turn may be recorded now: the snake has moved at least once, and the limit on turns
    /// is not reached. `face` and `go` do not test this.
    bool canTurn() const { return second_ > 0 && countOf(input_.turns) < limitOf(fields::turnCount); }
    /// Returns how many more apples the input's limits allow.
    int applesLeft() const { return limitOf(fields::appleCount) - countOf(input_.apples); }
    /// Returns whether a turn in the next second would still be within the input's limits.
    bool hasTime() const { return second_ < limitOf(fields::turnTime); }
    /// Returns whether the head has never been in this cell, which must be on the board.
    bool isUnvisited(Cell cell) { return enteredAt(cell) == never; }
    /// Returns whether the head can enter the cell in the next second without a crash.
    bool isSafe(Cell cell) { return input_.board().contains(cell) && enteredAt(cell) <= second_ - length(); }

    /// Records a turn to this direction, unless it is the current one. It must not be the opposite one.
    void face(Direction heading) {
        if (heading != direction_) {
            input_.turns.push_back(
                {second_, heading == turned(direction_, Side::Left) ? Side::Left : Side::Right});
            direction_ = heading;
        }
    }

    /// Turns to this direction and moves one cell, which must be on the board. It does not test for a crash:
    /// see `isSafe`. With `feed`, it puts an apple there, which the snake eats at once, if the cell is
    /// unvisited and another apple is allowed.
    void go(Direction heading, bool feed) {
        face(heading);
        head_ = ahead(head_, direction_);
        if (feed && isUnvisited(head_) && applesLeft() > 0) {
            input_.apples.push_back(head_);
        }
        enteredAt(head_) = ++second_;
    }

    /// Returns the input with its apples shuffled. It adds a turn if there is none, as the judge requires
    /// one.
    Input finish(Random& random) {
        if (input_.turns.empty()) {
            input_.turns.push_back({std::max(1, second_), Side::Right});
        }
        random.shuffle(input_.apples);
        return input_;
    }

private:
    static constexpr int never = -2'000'000;

    int limitOf(const Field& field) const {
        return withinJudge_ ? field.judgeLimits.high : field.limits.high;
    }
    int& enteredAt(Cell cell) { return enteredAt_[cell.row * (input_.size + 1) + cell.column]; }

    Input input_;
    std::vector<int> enteredAt_;
    bool withinJudge_;
    Cell head_ = startCell;
    Direction direction_ = Direction::Right;
    int second_ = 0;
};

} // namespace stepboard::snake
