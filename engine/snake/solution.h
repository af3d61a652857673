#pragma once

#include "engine/core/point_index.h"
#include "engine/snake/rules.h"

#include <optional>
#include <span>
#include <vector>

namespace stepboard::snake {

enum class Ending : std::uint8_t {
    Wall,
    Body,
    TurnsRanOut, ///< Only under `Mistake::StopsAfterTurns`.
};

/// The simulation of a whole game. The body at second t is the last `lengthAt(t)` cells of the head's path,
/// so one path and the meal times give every state, with no stored boards and no replay.
class Solution {
public:
    Solution(const Input& input, Rules rules);

    Rules rules() const { return rules_; }
    /// Returns the board, apples and turns, after any mistakes in the rules have changed them.
    const Setup& setup() const { return setup_; }

    int lastSecond() const { return countOf(path_) - 1; }
    int answer() const { return lastSecond() - (rules_.hasMistake(Mistake::OneShort) ? 1 : 0); }
    Ending ending() const { return ending_; }
    bool crashes() const { return ending_ != Ending::TurnsRanOut; }
    /// Returns the last second whose move succeeded.
    int lastSafeSecond() const { return lastSecond() - (crashes() ? 1 : 0); }
    /// Returns whether the head ran into the cell that the tail was about to leave.
    bool crashesIntoTail() const;

    /// Returns the head's cell after each second, from second 0. After a crash, the last is the cell it hit.
    const std::vector<Cell>& path() const { return path_; }
    /// Returns the seconds in which an apple is eaten, in increasing order.
    const std::vector<int>& meals() const { return meals_; }

    // These return the state after `second`. A crash leaves it as it was a second before.
    int lengthAt(int second) const;
    /// Returns the tail's index in `path`.
    int tailAt(int second) const { return std::min(second, lastSafeSecond()) + 1 - lengthAt(second); }
    /// Returns the cells from the tail to the head.
    std::span<const Cell> bodyAt(int second) const;
    /// Returns the direction after that second's turn.
    Direction directionAt(int second) const;
    /// Returns how many of `setup().turns` have been made.
    int turnsMadeBy(int second) const;
    /// Returns the turns that are made before the game ends.
    std::span<const Turn> turnsMade() const {
        return std::span(setup().turns).first(turnsMadeBy(lastSecond()));
    }

    bool eatsAt(int second) const;
    std::optional<Side> turnAt(int second) const;

    /// Returns the lookup from a cell to its apples. Its `item`, like `apple` below, is a position in
    /// `setup().apples`.
    const PointIndex& appleIndex() const { return appleIndex_; }
    /// Returns the second in which the apple is first eaten, or nothing if it never is.
    std::optional<int> eatenAt(int apple) const;
    bool isOnBoard(int apple, int second) const;

private:
    void play();

    Rules rules_;
    Setup setup_;
    PointIndex appleIndex_;
    std::vector<Cell> path_;
    std::vector<int> meals_;
    std::vector<int> eatenAt_;          ///< 0 for never.
    std::vector<Direction> directions_; ///< After 0, 1, 2, ... turns.
    Ending ending_ = Ending::Wall;
};

} // namespace stepboard::snake
