#include "engine/coin/checking.h"

#include "engine/coin/generate.h"
#include "engine/coin/rules.h"

#include <ranges>

namespace stepboard::coin {
namespace {

class CoinChecking final : public Checking {
public:
    std::vector<KnownMistake> mistakes(const Method& /*reference*/) const override {
        return wrongAnswerMistakes(mistakeIds);
    }

    std::vector<std::string> combinations(const Method& /*reference*/) const override {
        constexpr int each = Margins::idRange.size();
        return mapToList<std::vector<std::string>>(std::views::iota(0, each * each), [](int both) {
            return Margins{both / each, both % each}.id();
        });
    }

    std::vector<InputFeature> features(const Method& /*reference*/) const override {
        const auto ofAnyQuery = [](std::string_view id, bool (*holds)(int rounds, Score score)) {
            return InputFeature{id, [=](const AnyInput& any) {
                                    const auto input = any.as<Input>();
                                    return std::ranges::any_of(input->queries, [&](Score score) {
                                        return holds(input->rounds, score);
                                    });
                                }};
        };
        return {ofAnyQuery("younghee-leads", [](int, Score score) { return score.m > score.n; }),
                ofAnyQuery("dongsu-leads", [](int, Score score) { return score.m < score.n; }),
                ofAnyQuery("tie", [](int, Score score) { return score.m == score.n; }),
                ofAnyQuery("impossible", [](int rounds, Score score) { return !isPossible(rounds, score); }),
                ofAnyQuery("odd-rounds", [](int rounds, Score) { return rounds % 2 == 1; }),
                ofAnyQuery("even-rounds", [](int rounds, Score) { return rounds % 2 == 0; }),
                {"several-queries", [](const AnyInput& any) { return any.as<Input>()->queries.size() > 1; }}};
    }

    std::vector<Group> groups() const override {
        return {{{2, 2}, 9}, {{3, 3}, 19}, {{5, 5}, 21}, {fields::rounds.judgeLimits, 51}};
    }
    bool hasOfficialGroups() const override { return true; }

    int sizeOf(const AnyInput& input) const override { return input.as<Input>()->rounds; }

    std::vector<AnyInput> samples() const override {
        return {AnyInput::of(Input{5, {{5, 5}, {5, 1}, {0, 3}, {1, 4}}})};
    }

    std::vector<AnyInput> tinyInputs() const override {
        std::vector<AnyInput> inputs;
        for (int rounds = 1; rounds <= 3; ++rounds) {
            for (const Score score : everyScore(rounds).queries) {
                inputs.push_back(AnyInput::of(Input{rounds, {score}}));
            }
        }
        return inputs;
    }

    std::vector<AnyInput> extremeInputs(int most, Random& random) const override {
        std::vector<AnyInput> inputs{AnyInput::of(everyScore(std::min(most, 31))),
                                     AnyInput::of(Input{most, {{0, 0}, {most, most}, {most, 0}, {0, most}}})};
        for (const Generator& generator : generators()) {
            inputs.push_back(generator.generate(generator.sizes.clamp(most), random));
        }
        return inputs;
    }

    std::vector<AnyInput> neighbours(const AnyInput& any) const override {
        constexpr int maxChanged = 4;
        const Input input = *any.as<Input>();
        std::vector<AnyInput> inputs;
        for (int at = 0; at < std::min(countOf(input.queries), maxChanged); ++at) {
            for (const Score by : {Score{0, 1}, Score{-1, 0}, Score{1, 0}, Score{0, -1}}) {
                Input other = input;
                Score& score = other.queries[at];
                score = {score.m + by.m, score.n + by.n};
                if (score.isWithin(input.rounds)) {
                    inputs.push_back(AnyInput::of(std::move(other)));
                }
            }
        }
        if (input.rounds < fields::rounds.judgeLimits.high) {
            inputs.push_back(AnyInput::of(Input{input.rounds + 1, input.queries}));
        }
        return inputs;
    }

    void simplify(const AnyInput& any, const Offer& offer) const override {
        const Input input = *any.as<Input>();
        if (offerShorter(input.queries, 1, [&](std::vector<Score> queries) {
                return offer(AnyInput::of(Input{input.rounds, std::move(queries)}));
            })) {
            return;
        }
        // Fewer rounds, with the scores left alone, or lowered along a boundary, or in step with the rounds.
        for (int by = input.rounds / 2; by > 0; by /= 2) {
            for (const Score drop : {Score{0, 0}, Score{by, by}, Score{by / 2, 0}, Score{0, by / 2}}) {
                Input smaller{input.rounds - by, input.queries};
                const Range scores{0, smaller.rounds};
                for (Score& query : smaller.queries) {
                    query = {scores.clamp(query.m - drop.m), scores.clamp(query.n - drop.n)};
                }
                if (offer(AnyInput::of(std::move(smaller)))) {
                    return;
                }
            }
        }
    }
};

} // namespace

const Checking& checking() {
    static const CoinChecking instance;
    return instance;
}

} // namespace stepboard::coin
