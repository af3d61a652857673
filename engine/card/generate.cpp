#include "engine/card/generate.h"

#include "engine/card/input.h"

#include <array>

namespace stepboard::card {
namespace {

AnyInput deal(int size, Range left, Range right, Random& random) {
    Input input;
    for (int index = 0; index < size; ++index) {
        input.left.push_back(random.in(left));
        input.right.push_back(random.in(right));
    }
    return AnyInput::of(std::move(input));
}

/// Small piles get small numbers, which a class can add up.
int highestCard(int size) {
    return std::clamp(size, 9, fields::left.judgeLimits.high);
}

/// Right cards run a little higher, or one tall left card would take the whole pile.
AnyInput mixed(int size, Random& random) {
    const int highest = highestCard(size);
    return deal(size, {1, highest - highest / 5}, {1, highest}, random);
}

AnyInput ties(int size, Random& random) {
    return deal(size, {1, 3}, {1, 3}, random);
}

AnyInput alwaysTake(int size, Random& random) {
    const int highest = highestCard(size);
    return deal(size, {highest / 2 + 1, highest}, {1, highest / 2}, random);
}

AnyInput scarce(int size, Random& random) {
    const int highest = highestCard(size);
    return deal(size, {1, highest / 2}, {highest / 3, highest}, random);
}

AnyInput most(int size, Random& random) {
    const Range cards =
        fields::size.judgeLimits.contains(size) ? fields::left.judgeLimits : fields::left.limits;
    return deal(size, cards, cards, random);
}

constexpr Range anySize = fields::size.limits;
constexpr auto all = std::to_array<Generator>({
    {"mixed", anySize, 7, mixed},
    {"ties", anySize, 7, ties},
    {"always-take", anySize, 7, alwaysTake},
    {"scarce", anySize, 7, scarce},
    {"max", anySize, fields::size.judgeLimits.high, most},
});

} // namespace

std::span<const Generator> generators() {
    return all;
}

} // namespace stepboard::card
