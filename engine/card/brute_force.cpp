#include "engine/card/brute_force.h"

namespace stepboard::card {

BruteForce::BruteForce(const Input& input) {
    while (length() < maxSteps && !isComplete()) {
        const State state = states_[length()];
        for (const Move move : allMoves) {
            if (isLegal(input, state.cell, move)) {
                states_.push_back(
                    {cellAfterMove(state.cell, move), state.score + gainOf(input, state.cell, move)});
            }
        }
        queueEnds_.push_back(countOf(states_));
        best_.push_back(std::max(best_.back(), state.score));

        std::vector<int>& visits = visits_[{state.cell.row, state.cell.column}];
        visits.push_back(length());
        maxVisits_ = std::max(maxVisits_, countOf(visits));
        visited_.rows.high = std::max(visited_.rows.high, state.cell.row);
        visited_.columns.high = std::max(visited_.columns.high, state.cell.column);
    }
}

std::span<const BruteForce::State> BruteForce::addedAt(int step) const {
    return std::span(states_).subspan(queueEnds_[step - 1], queueEnds_[step] - queueEnds_[step - 1]);
}

std::span<const BruteForce::State> BruteForce::queueAfter(int step) const {
    return std::span(states_).subspan(step, queueEnds_[step] - step);
}

std::vector<Cell> BruteForce::pathTo(int step) const {
    std::vector<Cell> path;
    for (; step > 0;
         step = static_cast<int>(std::ranges::lower_bound(queueEnds_, step) - queueEnds_.begin())) {
        path.push_back(handledAt(step).cell);
    }
    std::ranges::reverse(path);
    return path;
}

int BruteForce::visitsAfter(Cell cell, int step) const {
    const auto found = visited_.contains(cell) ? visits_.find({cell.row, cell.column}) : visits_.end();
    if (found == visits_.end()) {
        return 0;
    }
    return static_cast<int>(std::ranges::upper_bound(found->second, step) - found->second.begin());
}

} // namespace stepboard::card
