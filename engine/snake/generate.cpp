#include "engine/snake/generate.h"

#include "engine/snake/input_builder.h"

#include <algorithm>
#include <cstdlib>

namespace stepboard::snake {
namespace {

Cell anyCell(int size, Random& random) {
    const int row = random.between(1, size);
    return {row, random.between(1, size)};
}

/// Returns the safe direction that gets nearest to `target`. Among equals it prefers going straight.
std::optional<Direction> steer(InputBuilder& builder, Cell target) {
    std::optional<Direction> best;
    int nearest = 0;
    for (const Direction heading : {builder.direction(), turned(builder.direction(), Side::Right),
                                    turned(builder.direction(), Side::Left)}) {
        const Cell next = ahead(builder.head(), heading);
        const int distance = std::abs(next.row - target.row) + std::abs(next.column - target.column);
        if ((heading == builder.direction() || builder.canTurn()) && builder.isSafe(next) &&
            (!best || distance < nearest)) {
            best = heading;
            nearest = distance;
        }
    }
    return best;
}

/// Heads for one random cell after another, and finds an apple at each and sometimes on the way.
InputBuilder forage(int size, int seconds, int snackEvery, Random& random) {
    InputBuilder builder(size);
    Cell target = startCell;
    while (builder.second() < seconds && builder.hasTime()) {
        for (int tries = 0; target == builder.head() || (tries < 20 && !builder.isUnvisited(target));
             ++tries) {
            target = anyCell(size, random);
        }
        const std::optional<Direction> heading = steer(builder, target);
        if (!heading) {
            break;
        }
        const bool snack = random.oneIn(snackEvery);
        builder.go(*heading, snack || ahead(builder.head(), *heading) == target);
    }
    return builder;
}

AnyInput hungry(int size, Random& random) {
    constexpr int attempts = 4;
    const int seconds = size * (size > fields::size.judgeLimits.high ? 100 : std::clamp(size / 2, 4, 30));
    const int snackEvery = std::max(8, size / 2);
    InputBuilder best = forage(size, seconds, snackEvery, random);
    for (int attempt = 1; attempt < attempts && best.second() < seconds; ++attempt) {
        if (InputBuilder other = forage(size, seconds, snackEvery, random); other.second() > best.second()) {
            best = std::move(other);
        }
    }
    return AnyInput::of(best.finish(random));
}

/// Mows the board row by row for as long as there are turns, with as many apples as are allowed.
AnyInput mow(int size, Random& random) {
    InputBuilder builder(size);
    const int lanes = fields::size.judgeLimits.contains(size)
                          ? std::min(size, fields::turnCount.judgeLimits.high / 2 + 1)
                          : size;
    int cellsLeft = lanes * size - 1;
    for (int lane = 0; lane < lanes; ++lane) {
        for (int step = lane == 0 ? 1 : 0; step < size; ++step, --cellsLeft) {
            const Direction along = lane % 2 == 0 ? Direction::Right : Direction::Left;
            builder.go(step == 0 ? Direction::Down : along,
                       random.between(1, cellsLeft) <= builder.applesLeft());
        }
    }
    return AnyInput::of(builder.finish(random));
}

/// Grows to just the length of a loop and then closes it, so that the two tail rules disagree.
AnyInput tailChase(int size, Random& random) {
    const int longest = std::min(size - 1, 12);
    const int width = random.between(1, longest);
    const int height = random.between(1, longest);
    const int runUp = random.between(0, size - 1 - width);
    InputBuilder builder(size);
    const int loop = 2 * (width + height);
    const auto run = [&](Direction heading, int cells) {
        for (int cell = 0; cell < cells; ++cell) {
            builder.go(heading, builder.length() < loop);
        }
    };
    run(Direction::Right, runUp);
    for (int lap = 0; lap < 2; ++lap) {
        run(Direction::Right, width);
        run(Direction::Down, height);
        run(Direction::Left, width);
        run(Direction::Up, height);
    }
    return AnyInput::of(builder.finish(random));
}

/// Apples and turns with no plan, packed tightly enough to matter.
AnyInput crowded(int size, Random& random) {
    std::vector<Cell> cells;
    for (int cell = 1; cell < size * size; ++cell) {
        cells.push_back({cell / size + 1, cell % size + 1});
    }
    random.shuffle(cells);
    cells.resize(random.between(0, std::min(countOf(cells), fields::appleCount.judgeLimits.high)));
    Input input{size, std::move(cells), {}};

    // Mostly steer away from the wall, or the game is over in a second or two.
    Cell head = startCell;
    Direction heading = Direction::Right;
    const int turns = random.between(1, std::min(3 * size, fields::turnCount.judgeLimits.high));
    for (int second = 1; countOf(input.turns) < turns; ++second) {
        head = ahead(head, heading);
        if (input.board().contains(ahead(head, heading)) && !random.oneIn(3)) {
            continue;
        }
        Side side = random.oneIn(2) ? Side::Left : Side::Right;
        if (!input.board().contains(ahead(head, turned(heading, side))) && !random.oneIn(10)) {
            side = opposite(side);
        }
        heading = turned(heading, side);
        input.turns.push_back({second, side});
    }
    return AnyInput::of(std::move(input));
}

/// Spirals inwards with every turn and apple that the judge allows.
AnyInput spiral(int size, Random& random) {
    InputBuilder builder(size);
    const auto lengthOf = [&](int side) { return size - 1 - std::max(0, side - 1) / 2 * 2; };
    int cellsLeft = 0;
    for (int side = 0; side <= fields::turnCount.judgeLimits.high; ++side) {
        cellsLeft += std::max(0, lengthOf(side));
    }
    for (int side = 0; cellsLeft > 0; ++side) {
        for (int cell = 0; cell < lengthOf(side); ++cell, --cellsLeft) {
            const int applesLeft = fields::appleCount.judgeLimits.high + 1 - builder.length();
            builder.go(static_cast<Direction>(side % 4), random.between(1, cellsLeft) <= applesLeft);
        }
    }
    return AnyInput::of(builder.finish(random));
}

constexpr Range anySize{2, fields::size.limits.high};
constexpr auto all = std::to_array<Generator>({
    {"hungry", anySize, 10, hungry},
    {"fill", anySize, 8, mow},
    {"tail-chase", anySize, 8, tailChase},
    {"crowded", anySize, 6, crowded},
    {"max", fields::size.judgeLimits, fields::size.judgeLimits.high, spiral},
});

} // namespace

std::span<const Generator> generators() {
    return all;
}

} // namespace stepboard::snake
