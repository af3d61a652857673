#include "engine/snake/similar_input.h"

#include "engine/snake/input_builder.h"
#include "engine/snake/solution.h"

namespace stepboard::snake {
namespace {

struct Effort {
    int meals = 0;
    int turns = 0;
    Ending ending = Ending::Wall;
    bool intoTail = false;

    explicit Effort(const Solution& game)
        : meals(countOf(game.meals())), turns(game.turnsMadeBy(game.lastSafeSecond())), ending(game.ending()),
          intoTail(game.crashesIntoTail()) {}
    bool operator==(const Effort&) const = default;
};

/// A random walk that spends its meals and turns evenly, and crashes in its last second. It may get stuck.
bool walk(InputBuilder& builder, const Effort& effort, int seconds, Random& random) {
    int turns = effort.turns;
    for (int remaining = seconds; remaining > 0; --remaining) {
        const Direction straight = builder.direction();
        const Side side = random.oneIn(2) ? Side::Left : Side::Right;
        std::array ways{straight, turned(straight, side), turned(straight, opposite(side))};
        const std::span open(ways.data(), turns > 0 && builder.canTurn() ? ways.size() : 1);
        // A snake that is to bite itself turns most near the end.
        const int odds = effort.ending == Ending::Body && remaining > 2 * turns ? 2 * remaining : remaining;
        if (random.between(1, odds) <= turns) {
            std::ranges::rotate(open, open.begin() + 1);
        }
        const auto way = std::ranges::find_if(open, [&](Direction heading) {
            return builder.isSafe(ahead(builder.head(), heading)) == (remaining > 1);
        });
        if (way == open.end()) {
            return false;
        }
        turns -= *way == straight ? 0 : 1;
        if (remaining == 1) {
            builder.face(*way);
        } else {
            builder.go(*way, random.between(1, std::max(1, remaining * 2 / 3)) <=
                                 effort.meals + 1 - builder.length());
        }
    }
    return turns == 0 && builder.length() == effort.meals + 1;
}

/// The apples that are never eaten, and the turns that come too late.
void addSpares(Input& made, const Input& model, InputBuilder& builder, Random& random) {
    std::vector<Cell> unvisited;
    for (int index = 0; index < model.size * model.size; ++index) {
        if (const Cell cell{index / model.size + 1, index % model.size + 1}; builder.isUnvisited(cell)) {
            unvisited.push_back(cell);
        }
    }
    random.shuffle(unvisited);
    unvisited.resize(std::min(unvisited.size(), model.apples.size() - made.apples.size()));
    made.apples.insert(made.apples.end(), unvisited.begin(), unvisited.end());
    for (int second = builder.second(); made.turns.size() < model.turns.size();) {
        second += random.between(1, 4);
        made.turns.push_back({second, random.oneIn(2) ? Side::Left : Side::Right});
    }
}

} // namespace

std::optional<Input> similarInput(const Input& input, Rules rules, Random& random) {
    constexpr int attempts = 60'000;
    const Solution game(input, rules);
    const Effort effort(game);
    const int slack = std::max(1, game.lastSecond() / 6);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        InputBuilder builder(input.size);
        if (!walk(builder, effort, std::max(1, game.lastSecond() + random.between(-slack, slack)), random)) {
            continue;
        }
        Input made = builder.input();
        addSpares(made, input, builder, random);
        if (const Solution played(made, rules);
            played.lastSecond() == builder.second() + 1 && Effort(played) == effort) {
            return made;
        }
    }
    return std::nullopt;
}

} // namespace stepboard::snake
