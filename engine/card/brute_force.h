#pragma once

#include "engine/card/moves.h"

#include <map>
#include <span>

namespace stepboard::card {

/// Records the brute-force search step by step: step t takes the t-th state from the queue and adds its
/// successors. It stops after `maxSteps`.
class BruteForce {
public:
    static constexpr int maxSteps = 100'000;

    struct State {
        Cell cell;
        int score = 0;
    };

    explicit BruteForce(const Input& input);

    /// Returns the number of steps recorded.
    int length() const { return countOf(queueEnds_) - 1; }
    /// Returns whether the search finished, so that the queue is empty after the last step.
    bool isComplete() const { return countOf(states_) == length(); }

    /// Returns the state that `step` takes from the queue. Steps count from 1.
    const State& handledAt(int step) const { return states_[step - 1]; }
    /// Returns the states that `step` adds to the queue.
    std::span<const State> addedAt(int step) const;
    /// Returns the states that wait in the queue after `step`, the next one first. For step 0 that is only
    /// the starting state.
    std::span<const State> queueAfter(int step) const;
    /// Returns the step that handles the state that `step` adds by `move`. It may be greater than `length`.
    /// The move must be legal in the cell that `step` handles, which is not checked.
    int stepAfter(int step, Move move) const { return queueEnds_[step - 1] + static_cast<int>(move) + 1; }
    /// Returns the cells on the way from (0, 0) to the state of `step`.
    std::vector<Cell> pathTo(int step) const;
    /// Returns the best score among the states handled up to `step`.
    int bestAfter(int step) const { return best_[step]; }

    /// Returns a rectangle that contains every cell that is ever handled.
    CellRect visited() const { return visited_; }
    /// Returns how often the cell has been handled up to `step`.
    int visitsAfter(Cell cell, int step) const;
    /// Returns the highest number of visits to any one cell.
    int maxVisits() const { return maxVisits_; }

private:
    std::vector<State> states_{{}};
    std::vector<int> queueEnds_{1};
    std::vector<int> best_{0};
    std::map<std::pair<int, int>, std::vector<int>> visits_;
    CellRect visited_{{0, 0}, {0, 0}};
    int maxVisits_ = 0;
};

} // namespace stepboard::card
