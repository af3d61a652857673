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

/// A whole game. The body at second t is the last `lengthAt(t)` cells of the head's path, so one path and
/// the meal times give every moment, with no stored boards and no replay.
class Solution {
public:
    Solution(const Input& input, Rules rules);

    Rules rules() const { return rules_; }
    const Setup& setup() const { return setup_; }

    int lastSecond() const { return countOf(path_) - 1; }
    int answer() const { return lastSecond() - (rules_.makes(Mistake::OneShort) ? 1 : 0); }
    Ending ending() const { return ending_; }
    bool crashes() const { return ending_ != Ending::TurnsRanOut; }
    /// The last second whose move succeeded.
    int lastSafeSecond() const { return lastSecond() - (crashes() ? 1 : 0); }
    /// Whether the head ran into the very cell that the tail was about to leave.
    bool crashesIntoTail() const;

    /// Where the head is after each second. A crash ends it with the fatal cell.
    const std::vector<Cell>& path() const { return path_; }
    /// The seconds in which an apple is eaten, rising.
    const std::vector<int>& meals() const { return meals_; }

    // The state after `second`. A crash leaves it as it was a second before.
    int lengthAt(int second) const;
    /// An index into `path`.
    int tailAt(int second) const { return std::min(second, lastSafeSecond()) + 1 - lengthAt(second); }
    std::span<const Cell> bodyAt(int second) const;
    /// After that second's turn.
    Heading headingAt(int second) const;
    /// How many of `setup().turns` have been made.
    int turnsMadeBy(int second) const;
    /// Those that the game lasts long enough to make.
    std::span<const Turn> turnsMade() const {
        return std::span(setup().turns).first(turnsMadeBy(lastSecond()));
    }

    bool eatsAt(int second) const;
    std::optional<Side> turnAt(int second) const;

    /// Finds items of `setup().apples`.
    const PointIndex& appleIndex() const { return appleIndex_; }
    /// The second in which the apple is first eaten, if it ever is.
    std::optional<int> eatenAt(int apple) const;
    bool isOnBoard(int apple, int second) const;

private:
    void play();

    Rules rules_;
    Setup setup_;
    PointIndex appleIndex_;
    std::vector<Cell> path_;
    std::vector<int> meals_;
    std::vector<int> eatenAt_;      ///< 0 for never.
    std::vector<Heading> headings_; ///< After 0, 1, 2, ... turns.
    Ending ending_ = Ending::Wall;
};

} // namespace stepboard::snake
