#include "engine/snake/checking.h"

#include "engine/snake/generate.h"
#include "engine/snake/solution.h"

namespace stepboard::snake {
namespace {

constexpr Side left = Side::Left;
constexpr Side right = Side::Right;

/// The same game, started one cell further on.
std::optional<Input> withoutFirstColumn(Input input) {
    std::erase_if(input.apples, [](Cell apple) { return apple.column == 1 || apple == Cell{1, 2}; });
    for (Cell& apple : input.apples) {
        --apple.column;
    }
    for (Turn& turn : input.turns) {
        --turn.second;
    }
    return input.turns.front().second > 0 ? std::optional(input) : std::nullopt;
}

/// As many turns as the judge allows, to the same side and `every` so many seconds, after those `before`.
std::vector<Turn> laps(Side side, int every, std::vector<Turn> before = {}) {
    while (countOf(before) < fields::turnCount.judgeLimits.high) {
        before.push_back({(countOf(before) + 1) * every, side});
    }
    return before;
}

bool isWithinJudge(const Input& input) {
    const auto isMisplaced = [&](Cell apple) {
        return !input.board().contains(apple) || apple == startCell ||
               std::ranges::count(input.apples, apple) > 1;
    };
    return fields::size.judgeLimits.contains(input.size) && std::ranges::none_of(input.apples, isMisplaced) &&
           input.turns.front().second > 0 && input.turns.back().second <= fields::turnTime.judgeLimits.high &&
           std::ranges::adjacent_find(input.turns, std::greater_equal(), &Turn::second) == input.turns.end();
}

/// The least and the most that right turns have outnumbered left ones, in the game as it is played.
Range windingOf(const Solution& game) {
    Range winding{0, 0};
    int now = 0;
    for (const Turn turn : game.turnsMade()) {
        now += turn.side == right ? 1 : -1;
        winding = {std::min(winding.low, now), std::max(winding.high, now)};
    }
    return winding;
}

bool turnsTo(const Solution& game, Side side) {
    return std::ranges::count(game.turnsMade(), side, &Turn::side) > 0;
}

class SnakeChecking final : public Checking {
public:
    std::vector<KnownMistake> mistakes(const Method& reference) const override {
        std::vector<KnownMistake> mistakes = wrongAnswerMistakes(mistakeIds);
        mistakes.front().id = tailRuleIds[1 - reference.number(ruleKey)];
        return mistakes;
    }

    std::vector<InputFeature> features(const Method& reference) const override {
        const auto of = [rules = Rules::of(reference)](std::string_view id, bool (*holds)(const Solution&)) {
            return InputFeature{
                id, [=](const AnyInput& input) { return holds(Solution(*input.as<Input>(), rules)); }};
        };
        using Game = const Solution&;
        return {of("turns-left", [](Game game) { return turnsTo(game, left); }),
                of("turns-right", [](Game game) { return turnsTo(game, right); }),
                of("winds-left", [](Game game) { return windingOf(game).low < 0; }),
                of("circles-left", [](Game game) { return windingOf(game).low <= -4; }),
                of("circles-right", [](Game game) { return windingOf(game).high >= 4; }),
                of("eats", [](Game game) { return !game.meals().empty(); }),
                of("no-apples", [](Game game) { return game.setup().apples.empty(); }),
                of("late-turn", [](Game game) { return game.setup().turns.back().second > 100; }),
                of("long-game", [](Game game) { return game.lastSecond() > 100; }),
                of("outlives-turns",
                   [](Game game) { return game.lastSecond() > game.setup().turns.back().second; }),
                of("turns-left-over",
                   [](Game game) { return game.lastSecond() <= game.setup().turns.back().second; }),
                of("hits-body", [](Game game) { return game.ending() == Ending::Body; }),
                of("hits-wall", [](Game game) { return game.ending() == Ending::Wall; })};
    }

    std::vector<Group> groups() const override {
        return {{{1, 10}, 30}, {{1, 30}, 30}, {{1, fields::size.judgeLimits.high}, 40}};
    }
    JudgeLimits limits() const override { return {.megabytes = 128}; }

    int sizeOf(const AnyInput& input) const override { return input.as<Input>()->size; }

    std::vector<AnyInput> samples() const override {
        const std::vector<Turn> turns{{8, right}, {10, right}, {11, right}, {13, left}};
        return {AnyInput::of(Input{6, {{3, 4}, {2, 5}, {5, 3}}, {{3, right}, {15, left}, {17, right}}}),
                AnyInput::of(Input{10, {{1, 2}, {1, 3}, {1, 4}, {1, 5}}, turns}),
                AnyInput::of(Input{10, {{1, 5}, {1, 3}, {1, 2}, {1, 6}, {1, 7}}, turns})};
    }

    /// On the board of 2: every set of apples, with each single turn and with laps of the board.
    std::vector<AnyInput> tinyInputs() const override {
        const std::vector<std::vector<Turn>> routes{
            {{1, right}},
            {{1, left}},
            {{2, right}},
            {{1, right}, {2, right}},
            {{1, right}, {2, left}},
            {{1, right}, {2, right}, {3, right}},
            {{1, right}, {2, right}, {3, right}, {4, right}, {5, right}}};
        const std::array<Cell, 3> free{{{1, 2}, {2, 2}, {2, 1}}};
        std::vector<AnyInput> inputs;
        for (const std::vector<Turn>& route : routes) {
            for (int chosen = 0; chosen < 1 << free.size(); ++chosen) {
                Input input{2, {}, route};
                std::ranges::copy_if(free, std::back_inserter(input.apples), [&](const Cell& cell) {
                    return (chosen >> (&cell - free.data()) & 1) != 0;
                });
                inputs.push_back(AnyInput::of(std::move(input)));
            }
        }
        return inputs;
    }

    /// The laps of the largest board are the longest game that the judge allows, of 10,000 seconds.
    std::vector<AnyInput> extremeInputs(int size, Random& random) const override {
        const std::vector<Cell> corners{{1, size}, {size, size}, {size, 1}};
        std::vector<AnyInput> inputs{
            AnyInput::of(Input{2, {}, {{fields::turnTime.judgeLimits.high, left}}}),
            AnyInput::of(Input{3, {}, laps(left, 1, {{1, right}})}),
            AnyInput::of(Input{size, {}, {{size - 1, right}}}),
            AnyInput::of(Input{size, corners, {{size - 1, right}, {2 * size - 2, right}}}),
            AnyInput::of(Input{size, {}, laps(right, size - 1)}),
            AnyInput::of(Input{size, corners, laps(right, size - 1)})};
        for (const Generator& generator : generators()) {
            inputs.push_back(generator.generate(size, random));
        }
        return inputs;
    }

    std::vector<AnyInput> neighbours(const AnyInput& any) const override {
        const Input input = *any.as<Input>();
        std::vector<AnyInput> inputs;
        const auto add = [&](const auto& change) {
            Input other = input;
            change(other);
            if (isWithinJudge(other)) {
                inputs.push_back(AnyInput::of(std::move(other)));
            }
        };
        for (int at = countOf(input.turns) - 1; at >= 0; --at) {
            add([&](Input& other) { other.turns[at].side = opposite(other.turns[at].side); });
            for (const int by : {-1, 1, input.turns[at].second / 2, -input.turns[at].second / 2}) {
                add([&](Input& other) { other.turns[at].second += by == 0 ? 2 : by; });
            }
        }
        for (const int by : {-1, 1}) {
            for (int at = 0; at < countOf(input.apples); ++at) {
                add([&](Input& other) { other.apples[at].row += by; });
                add([&](Input& other) { other.apples[at].column += by; });
            }
            add([&](Input& other) { other.size += by; });
        }
        return inputs;
    }

    void simplify(const AnyInput& any, const Offer& offer) const override {
        const Input input = *any.as<Input>();
        const auto offerInput = [&](Input simpler) { return offer(AnyInput::of(std::move(simpler))); };
        for (const int size : {input.size / 2, input.size - 1}) {
            Input smaller{size, input.apples, input.turns};
            std::erase_if(smaller.apples,
                          [&](Cell apple) { return std::max(apple.row, apple.column) > size; });
            if (fields::size.judgeLimits.contains(size) && offerInput(smaller)) {
                return;
            }
        }
        // A smaller board, with every turn as much sooner, keeps a turn at the far wall.
        for (int by = input.size / 2; by > 0; by /= 2) {
            Input smaller{input.size - by, input.apples, input.turns};
            std::ranges::for_each(smaller.turns, [by](Turn& turn) { turn.second -= by; });
            if (isWithinJudge(smaller) && offerInput(smaller)) {
                return;
            }
        }
        if (offerShorter(input.turns, 1,
                         [&](std::vector<Turn> turns) {
                             return offerInput({input.size, input.apples, std::move(turns)});
                         }) ||
            offerShorter(input.apples, 0, [&](std::vector<Cell> apples) {
                return offerInput({input.size, std::move(apples), input.turns});
            })) {
            return;
        }
        if (const auto shifted = withoutFirstColumn(input); shifted && offerInput(*shifted)) {
            return;
        }
        for (int first = 0; first < countOf(input.turns); ++first) {
            const int slack =
                input.turns[first].second - (first == 0 ? 0 : input.turns[first - 1].second) - 1;
            for (int by = slack; by > 0; by /= 2) {
                Input sooner = input;
                std::for_each(sooner.turns.begin() + first, sooner.turns.end(),
                              [&](Turn& turn) { turn.second -= by; });
                if (offerInput(sooner)) {
                    return;
                }
            }
        }
    }
};

} // namespace

const Checking& checking() {
    static const SnakeChecking instance;
    return instance;
}

} // namespace stepboard::snake
