#include "engine/card/checking.h"

#include "engine/card/cost.h"
#include "engine/card/generate.h"
#include "engine/card/mistakes.h"
#include "engine/card/table.h"

#include <numeric>

namespace stepboard::card {
namespace {

// The largest sizes of the two small groups, and the solutions that they reward.
constexpr int bruteForceSize = 10;
constexpr int memoSize = 25;

/// Counting through the left pile and then the right.
auto& cardAt(auto& piles, int index) {
    return (index < piles.size() ? piles.left : piles.right)[index % piles.size()];
}

bool differInDigits(const Input& piles) {
    const auto [lowLeft, highLeft] = std::ranges::minmax(piles.left);
    const auto [lowRight, highRight] = std::ranges::minmax(piles.right);
    return std::to_string(std::min(lowLeft, lowRight)).size() !=
           std::to_string(std::max(highLeft, highRight)).size();
}

class CardChecking final : public Checking {
public:
    std::vector<KnownMistake> mistakes(const Method& /*reference*/) const override {
        std::vector<KnownMistake> mistakes = wrongAnswerMistakes(mistakeIds);
        mistakes.push_back({"too-slow", KnownMistake::Symptom::TooSlow, 14, 250});
        mistakes.push_back({"recursion-too-deep", KnownMistake::Symptom::StackOverflow, 1000});
        return mistakes;
    }

    std::vector<InputFeature> features(const Method& /*reference*/) const override {
        const auto of = [](std::string_view id, bool (*holds)(const Input&)) {
            return InputFeature{id, [=](const AnyInput& input) { return holds(*input.as<Input>()); }};
        };
        using Piles = const Input&;
        return {of("equal-cards",
                   [](Piles p) { return std::ranges::find_first_of(p.left, p.right) != p.left.end(); }),
                of("scores-nothing", [](Piles piles) { return bestScore(piles) == 0; }),
                of("takes-all",
                   [](Piles p) { return bestScore(p) == std::reduce(p.right.begin(), p.right.end()); }),
                of("one-card", [](Piles piles) { return piles.size() == 1; }),
                of("mixed-digits", differInDigits),
                of("over-32767", [](Piles piles) { return bestScore(piles) > INT16_MAX; }),
                of("over-65535", [](Piles piles) { return bestScore(piles) > UINT16_MAX; }),
                of("must-discard-both", [](Piles piles) {
                    return scoreWithMistakes({Mistake::NoDiscardBoth}, piles) < bestScore(piles);
                })};
    }

    std::vector<Group> groups() const override {
        return {{{1, bruteForceSize}, 31}, {{1, memoSize}, 33}, {fields::size.judgeLimits, 36}};
    }
    bool hasOfficialGroups() const override { return true; }

    bool isWorstCaseOfSmallGroup(const AnyInput& input) const override {
        constexpr double maxStatesLog10 = 5.7; // Half a million, which Python handles in a second.
        const Input& piles = *input.as<Input>();
        if (piles.size() <= bruteForceSize) {
            return costsByPileSize(piles).back().brute.log10 > maxStatesLog10;
        }
        return piles.size() <= memoSize && bestScore(piles) == 0;
    }

    int sizeOf(const AnyInput& input) const override { return input.as<Input>()->size(); }

    std::vector<AnyInput> samples() const override {
        return {AnyInput::of(Input{{3, 2, 5}, {2, 4, 1}}), AnyInput::of(Input{{1, 2, 3, 4}, {4, 1, 2, 3}})};
    }

    /// One or two cards a pile, numbered 1 to 3.
    std::vector<AnyInput> tinyInputs() const override {
        std::vector<AnyInput> inputs;
        const auto card = [](int digits) { return digits % 3 + 1; };
        inputs.reserve(9 + 81);
        for (int cards = 0; cards < 9; ++cards) {
            inputs.push_back(AnyInput::of(Input{{card(cards / 3)}, {card(cards)}}));
        }
        for (int cards = 0; cards < 81; ++cards) {
            inputs.push_back(
                AnyInput::of(Input{{card(cards / 27), card(cards / 9)}, {card(cards / 3), card(cards)}}));
        }
        return inputs;
    }

    /// Equal cards score nothing, which defeats a memo that takes 0 for "not computed".
    std::vector<AnyInput> extremeInputs(int size, Random& random) const override {
        constexpr int highest = fields::left.judgeLimits.high;
        const auto alike = [&](int left, int right) {
            return AnyInput::of(Input{std::vector(size, left), std::vector(size, right)});
        };
        std::vector<AnyInput> inputs{alike(highest, highest - 1), alike(1, 1), alike(1, highest)};
        // A small group gets more deals, as some of them will be left out as worst cases.
        for (int deal = 0; deal < (size <= bruteForceSize ? 6 : 1); ++deal) {
            inputs.push_back(generators().front().generate(size, random));
            inputs.push_back(generators().back().generate(size, random));
        }
        return inputs;
    }

    std::vector<AnyInput> neighbours(const AnyInput& any) const override {
        const Input input = *any.as<Input>();
        std::vector<AnyInput> inputs;
        for (const int by : {-1, 1}) {
            for (int index = 0; index < 2 * input.size(); ++index) {
                Input other = input;
                cardAt(other, index) += by;
                if (fields::left.judgeLimits.contains(cardAt(other, index))) {
                    inputs.push_back(AnyInput::of(std::move(other)));
                }
            }
        }
        return inputs;
    }

    void simplify(const AnyInput& any, const Offer& offer) const override {
        const Input input = *any.as<Input>();
        using Pair = std::pair<int, int>;
        std::vector<Pair> pairs(input.size());
        std::ranges::transform(input.left, input.right, pairs.begin(),
                               [](int l, int r) { return Pair(l, r); });
        const auto offerPairs = [&](const std::vector<Pair>& kept) {
            return offer(AnyInput::of(Input{mapToList<std::vector<int>>(kept, &Pair::first),
                                            mapToList<std::vector<int>>(kept, &Pair::second)}));
        };
        if (!offerShorter(pairs, 1, offerPairs) && !offerUneven(input, offer)) {
            offerLowerCards(input, offer);
        }
    }

private:
    static bool offerUneven(const Input& input, const Offer& offer) {
        for (int both = 0; input.size() > 1 && both < input.size() * input.size(); ++both) {
            if (offer(AnyInput::of(Input{without(input.left, both / input.size()),
                                         without(input.right, both % input.size())}))) {
                return true;
            }
        }
        return false;
    }

    static void offerLowerCards(const Input& input, const Offer& offer) {
        for (int index = 0; index < 2 * input.size(); ++index) {
            for (int by = cardAt(input, index) - 1; by > 0; by /= 2) {
                Input lower = input;
                cardAt(lower, index) -= by;
                if (offer(AnyInput::of(std::move(lower)))) {
                    return;
                }
            }
        }
    }
};

} // namespace

Input remainingInput(const Input& input, Cell cell) {
    Input rest{{input.left.begin() + cell.row, input.left.end()},
               {input.right.begin() + cell.column, input.right.end()}};
    const std::size_t size = std::max(rest.left.size(), rest.right.size());
    rest.left.resize(size, 1);
    rest.right.resize(size, fields::right.judgeLimits.high);
    return rest;
}

const Checking& checking() {
    static const CardChecking instance;
    return instance;
}

} // namespace stepboard::card
