#pragma once

#include "input.h"

#include <utility>

namespace stepboard::v1 {

/// The simulation of one input of the snake game (BOJ 3190).
class SnakeGame {
public:
    /// Plays the whole game. With `tailFirst`, the head may enter the cell that the tail is leaving, which
    /// the judge counts as a crash. Throws `std::invalid_argument` for another problem's input.
    explicit SnakeGame(const Input& input, bool tailFirst = false);

    /// Returns the second in which the game ends.
    int answer() const;
    /// Returns whether the game ends at a wall, and not at the snake's own body.
    bool hitsWall() const;
    /// Returns the cells of the body after that second, as (row, column) from the tail to the head. Rows and
    /// columns count from 1, and second 0 is the start. A second outside the game is clamped to it. The crash
    /// leaves the body as it was.
    std::vector<std::pair<int, int>> bodyAt(int second) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

} // namespace stepboard::v1
