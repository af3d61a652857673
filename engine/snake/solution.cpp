#include "engine/snake/solution.h"

#include <algorithm>

namespace stepboard::snake {

Solution::Solution(const Input& input, Rules rules)
    : rules_(rules), setup_(setUp(input, rules)), appleIndex_(setup_.apples, setup_.board.rows.high),
      path_{startCell}, eatenAt_(setup_.apples.size()), directions_{Direction::Right} {
    for (const Turn turn : setup_.turns) {
        directions_.push_back(turned(directions_.back(), turn.side));
    }
    play();
}

void Solution::play() {
    const int side = setup_.board.rows.high + 1;
    std::vector<bool> grid(static_cast<std::size_t>(side) * side);
    const auto occupied = [&](Cell cell) { return grid[cell.row * side + cell.column]; };
    occupied(startCell) = !rules_.hasMistake(Mistake::StartUnmarked);

    int tail = 0;
    int turns = 0;
    for (int second = 1;; ++second) {
        if (turns < countOf(setup_.turns) && setup_.turns[turns].second == second - 1) {
            ++turns;
        }
        if (rules_.hasMistake(Mistake::StopsAfterTurns) && turns == countOf(setup_.turns)) {
            ending_ = Ending::TurnsRanOut;
            return;
        }
        const Cell head = path_.emplace_back(ahead(path_.back(), directions_[turns]));
        if (!setup_.board.contains(head)) {
            ending_ = Ending::Wall;
            return;
        }
        const auto apples = appleIndex_.at(head);
        const bool first = !apples.empty() && eatenAt_[apples.front().item] == 0;
        const bool eats = first || (!apples.empty() && rules_.hasMistake(Mistake::AppleStays));
        const bool tailMakesRoom = rules_.tail == TailRule::TailFirst && !eats && head == path_[tail];
        if (occupied(head) && !tailMakesRoom) {
            ending_ = Ending::Body;
            return;
        }
        occupied(head) = true;
        if (eats) {
            meals_.push_back(second);
        } else {
            occupied(path_[tail++]) = false;
        }
        // Head first, the tail can give up the head's cell only where the start was never marked.
        occupied(head) = occupied(head) || tailMakesRoom;
        for (const PointIndex::Entry apple : apples.first(first ? apples.size() : 0)) {
            eatenAt_[apple.item] = second;
        }
    }
}

bool Solution::crashesIntoTail() const {
    return ending_ == Ending::Body && path_.back() == path_[tailAt(lastSecond())];
}

int Solution::lengthAt(int second) const {
    return 1 + static_cast<int>(std::ranges::upper_bound(meals_, second) - meals_.begin());
}

std::span<const Cell> Solution::bodyAt(int second) const {
    return std::span(path_).subspan(tailAt(second), lengthAt(second));
}

int Solution::turnsMadeBy(int second) const {
    const auto after =
        std::ranges::upper_bound(setup_.turns, std::min(second, lastSafeSecond()), {}, &Turn::second);
    return static_cast<int>(after - setup_.turns.begin());
}

Direction Solution::directionAt(int second) const {
    return directions_[turnsMadeBy(second)];
}

bool Solution::eatsAt(int second) const {
    return std::ranges::binary_search(meals_, second);
}

std::optional<Side> Solution::turnAt(int second) const {
    const int made = turnsMadeBy(second);
    if (made == 0 || setup_.turns[made - 1].second != second) {
        return std::nullopt;
    }
    return setup_.turns[made - 1].side;
}

std::optional<int> Solution::eatenAt(int apple) const {
    return eatenAt_[apple] == 0 ? std::nullopt : std::optional(eatenAt_[apple]);
}

bool Solution::isOnBoard(int apple, int second) const {
    return eatenAt_[apple] == 0 || eatenAt_[apple] > second || rules_.hasMistake(Mistake::AppleStays);
}

} // namespace stepboard::snake
