#include "engine/snake/traced_game.h"

namespace stepboard::snake {

TracedGame::TracedGame(const Trace& trace, SnakeReading reading)
    : trace_(trace), reading_(std::move(reading)) {
    int toSkip = reading_.valuesBeforeFirstMove;
    const Cell rightFirstMove = ahead(startCell, Direction::Right);
    bool skippedRightMove = false;
    for (const TimedCell& value : valuesOf(trace, reading_.head)) {
        const Cell cell = reading_.orientation.toBoard(value.cell);
        if (!moves_.empty() || (reading_.moveLines.contains(trace.steps[value.step].line) && toSkip-- == 0)) {
            moves_.push_back({value.step, cell});
        } else {
            skippedRightMove = skippedRightMove || cell == rightFirstMove;
        }
    }
    // The game may have begun on a line that no probe reached, so where it begins is in doubt.
    if (skippedRightMove && !moves_.empty() && moves_.front().cell != rightFirstMove) {
        moves_.clear();
    }
    if (reading_.body) {
        bodies_ = variablesOf(trace, *reading_.body);
        bodyChanges_ = stepsChanging(bodies_);
    }
}

int TracedGame::secondAt(int step) const {
    return static_cast<int>(std::ranges::upper_bound(moves_, step, {}, &TimedCell::step) - moves_.begin());
}

Cell TracedGame::headAt(int step) const {
    return secondAt(step) == 0 ? startCell : moves_[secondAt(step) - 1].cell;
}

int TracedGame::stepOfMove(int second) const {
    if (second > countOf(moves_)) {
        return trace_.lastStep() + 1;
    }
    return second < 1 ? 0 : moves_[second - 1].step;
}

int TracedGame::endOfSecond(int second) const {
    return std::max(0, stepOfMove(second + 1) - 1);
}

std::vector<Cell> TracedGame::bodyAt(int step) const {
    const TraceVariable* list = latestAt(bodies_, step);
    std::vector<Cell> cells = list ? cellsListedIn(*list, step) : std::vector<Cell>();
    for (Cell& cell : cells) {
        cell = Orientation{reading_.isBodyColumnFirst, reading_.orientation.origin}.toBoard(cell);
    }
    return cells;
}

bool TracedGame::hasBodyOf(const Solution& right, int second) const {
    // The list may be brought up to date before the head's variables are, or after them.
    const auto first = std::ranges::lower_bound(bodyChanges_, stepOfMove(second - 1));
    const auto last = std::ranges::upper_bound(bodyChanges_, endOfSecond(second + 1));
    return std::any_of(first, std::max(first, last), [&](int step) {
        return std::ranges::is_permutation(bodyAt(step), right.bodyAt(second));
    });
}

std::optional<SnakeDifference> TracedGame::firstDifferenceFrom(const Solution& right) const {
    using enum SnakeDifference::Kind;
    const int made = countOf(moves_);
    const int due = reading_.entersCrashCell ? right.lastSecond() : right.lastSafeSecond();
    for (int second = 1; second <= made; ++second) {
        const auto [step, cell] = moves_[second - 1];
        if (second > right.lastSecond() || (second > due && cell == right.path()[second])) {
            return SnakeDifference{GoesOn, right.lastSecond(), step, cell};
        }
        if (cell != right.path()[second]) {
            return SnakeDifference{Head, second, step, cell};
        }
        // Only a second that the program has finished, and that the trace goes well beyond, says anything.
        const bool isFinished = second < made && (trace_.reachedEnd || second + 1 < made);
        if (reading_.body && isFinished && second <= right.lastSafeSecond() && !hasBodyOf(right, second)) {
            const auto later = std::ranges::upper_bound(bodyChanges_, endOfSecond(second));
            const int end = later == bodyChanges_.begin() ? step : std::max(step, *std::prev(later));
            return SnakeDifference{Body, second, end, cell, countOf(bodyAt(end))};
        }
    }
    if (trace_.reachedEnd && made > 0 && made < due) {
        return SnakeDifference{StopsEarly, made + 1, trace_.lastStep(), moves_.back().cell};
    }
    return std::nullopt;
}

} // namespace stepboard::snake
