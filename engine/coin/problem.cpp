#include "engine/coin/problem.h"

#include "engine/coin/checking.h"
#include "engine/coin/generate.h"
#include "engine/coin/rules.h"

namespace stepboard::coin {
namespace {

class Coin final : public Problem {
public:
    std::string_view id() const override { return "coin"; }
    int judgeNumber() const override { return 10837; }
    std::span<const std::string_view> fileNameKeywords() const override {
        static constexpr auto names = std::to_array<std::string_view>({"동전"});
        return names;
    }

    AnyInput read(CaseReader& reader) const override { return AnyInput::of(coin::read(reader)); }
    std::string write(const AnyInput& input) const override { return coin::write(*input.as<Input>()); }

    /// A lone number on the second line, nothing but pairs, or one line with an even count.
    int matchScore(const Source& source) const override {
        const std::vector<int> widths = source.leadingTokenCounts(4);
        const auto isPair = [](int width) { return width == 2; };
        if (widths.size() == 1) {
            return widths[0] % 2 == 0 ? 2 : 0;
        }
        const bool pilesFollow = widths.size() == 4 && widths[2] > 2 && widths[3] > 2;
        const bool startsWithCounts = widths[0] == 1 && widths[1] == 1 && !pilesFollow;
        return startsWithCounts || std::ranges::all_of(widths, isPair) ? 2 : 0;
    }

    Answer answerWithMistake(std::string_view mistake, const AnyInput& input,
                             const Method& /*method*/) const override {
        const auto coin = input.as<Input>();
        const Margins margins = Margins::forMistake(mistake).value_or(Margins{});
        Answer answer(coin->queries.size());
        std::ranges::transform(coin->queries, answer.begin(),
                               [&](Score query) { return isPossible(coin->rounds, query, margins) ? 1 : 0; });
        return answer;
    }
    AnswerShape answerShape() const override { return {{0, 1}, true}; }
    int answerLength(const AnyInput& input) const override { return countOf(input.as<Input>()->queries); }

    std::span<const Generator> generators() const override { return coin::generators(); }
    const Checking& checking() const override { return coin::checking(); }
};

} // namespace

const Problem& problem() {
    static const Coin instance;
    return instance;
}

} // namespace stepboard::coin
