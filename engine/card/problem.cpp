#include "engine/card/problem.h"

#include "engine/card/checking.h"
#include "engine/card/generate.h"
#include "engine/card/mistakes.h"
#include "engine/card/table.h"

namespace stepboard::card {
namespace {

class Card final : public Problem {
public:
    std::string_view id() const override { return "card"; }
    int judgeNumber() const override { return 10835; }
    std::span<const std::string_view> fileNameKeywords() const override {
        static constexpr auto names = std::to_array<std::string_view>({"카드"});
        return names;
    }

    AnyInput read(CaseReader& reader) const override { return AnyInput::of(card::read(reader)); }
    std::string write(const AnyInput& input) const override { return card::write(*input.as<Input>()); }

    /// Bracketed piles for certain, and otherwise whatever looks like nothing else.
    int matchScore(const Source& source) const override {
        const Line first = (source.lines() | std::views::filter(&Line::isData)).front();
        return first.isList && source.leadingTokenCounts(2).size() == 2 ? 3 : 1;
    }

    Answer answerWithMistake(std::string_view mistake, const AnyInput& input,
                             const Method& /*method*/) const override {
        const auto piles = input.as<Input>();
        MistakeSet made;
        for (const std::string_view id : splitCombination(mistake)) {
            if (const auto one = mistakeOf(id, *piles)) {
                made.add(*one);
            }
        }
        return {made.empty() ? bestScore(*piles) : scoreWithMistakes(made, *piles)};
    }

    std::span<const Generator> generators() const override { return card::generators(); }
    const Checking& checking() const override { return card::checking(); }
};

} // namespace

const Problem& problem() {
    static const Card instance;
    return instance;
}

} // namespace stepboard::card
