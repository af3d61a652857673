#include "engine/card/similar_input.h"

#include "engine/card/table.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace stepboard::card {
namespace {

int cellsThatTake(const Input& input) {
    int cells = 0;
    for (const int left : input.left) {
        cells +=
            static_cast<int>(std::ranges::count_if(input.right, [&](int right) { return right < left; }));
    }
    return cells;
}

auto cardsTaken(const Input& input) {
    return std::ranges::count(Table(std::make_shared<Input>(input)).bestGame().moves(), Move::TakeRight);
}

} // namespace

/// Changes one card at a time, and takes back each change that alters the work.
Input similarInput(const Input& input, Random& random) {
    constexpr int changesPerCard = 12;
    const Range numbers{1, std::max({9, std::ranges::max(input.left), std::ranges::max(input.right)})};
    const int cells = cellsThatTake(input);
    const auto taken = cardsTaken(input);
    Input made = input;
    for (int change = 0; change < 2 * input.size() * changesPerCard; ++change) {
        std::vector<int>& pile = random.oneIn(2) ? made.left : made.right;
        int& card = pile[random.between(0, input.size() - 1)];
        const int before = std::exchange(card, random.in(numbers));
        if (std::abs(cellsThatTake(made) - cells) > input.size() / 2 || cardsTaken(made) != taken) {
            card = before;
        }
    }
    return made;
}

} // namespace stepboard::card
