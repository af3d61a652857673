#include "engine/snake/problem.h"

#include "engine/input/characters.h"
#include "engine/snake/checking.h"
#include "engine/snake/generate.h"
#include "engine/snake/solution.h"

namespace stepboard::snake {
namespace {

/// Whether the pairs that the second line announces are followed by a lone number, and that by a line that
/// starts with a digit but is not all numbers: a turn, mistyped.
bool hasSecondCount(const Source& source) {
    const auto lines = source.lines();
    const auto first = std::ranges::find_if(lines, &Line::isData) - lines.begin();
    const std::int64_t turn = first + 3 + std::int64_t{source.tokensOf(lines[first + 1]).front().value};
    if (turn < first + 3 || turn >= std::ssize(lines) || !lines[turn - 1].isData() ||
        lines[turn - 1].tokenCount != 1) {
        return false;
    }
    const Token start = source.tokensOf(lines[turn]).front();
    return start.length > 0 && isDigit(source.text()[start.offset]) &&
           !source.tokensOf(lines[turn]).back().isNumber() &&
           (turn == first + 3 || lines[turn - 2].tokenCount == 2) && lines[turn].tokenCount <= 2;
}

class Snake final : public Problem {
public:
    std::string_view id() const override { return "snake"; }
    int judgeNumber() const override { return 3190; }
    std::span<const std::string_view> fileNameKeywords() const override {
        static constexpr auto names = std::to_array<std::string_view>({"뱀", "zmija"});
        return names;
    }

    AnyInput read(CaseReader& reader) const override { return AnyInput::of(snake::read(reader)); }
    std::string write(const AnyInput& input) const override { return snake::write(*input.as<Input>()); }

    /// A turn letter, or any letter where one would stand.
    int matchScore(const Source& source) const override {
        const bool startsWithCounts = source.leadingTokenCounts(2) == std::vector{1, 1};
        for (const Line& line : source.lines()) {
            for (const Token& token : source.tokensOf(line)) {
                const bool inPlace = startsWithCounts && line.tokenCount == 2 &&
                                     token.offset == source.tokensOf(line).back().offset;
                if (token.kind == TokenKind::Letter && line.isData() &&
                    (inPlace || token.value == 'L' || token.value == 'D')) {
                    return 3;
                }
            }
        }
        return startsWithCounts && hasSecondCount(source) ? 3 : 0;
    }

    /// Only a snake has turns: a number and then L or D. One with a pair of numbers below it is more likely a
    /// slip.
    bool isCertainMatch(const Source& source) const override {
        bool isBelowTurn = false;
        for (const Line& line : source.lines()) {
            const bool isPair = line.isData() && line.tokenCount == 2;
            const Token last = source.tokensOf(line).back();
            if (isBelowTurn && !(isPair && last.isNumber() && !line.afterGap)) {
                return true;
            }
            isBelowTurn =
                isPair && last.kind == TokenKind::Letter && (last.value == 'L' || last.value == 'D');
        }
        return isBelowTurn;
    }

    Answer answerWithMistake(std::string_view mistake, const AnyInput& input,
                             const Method& method) const override {
        return {Solution(*input.as<Input>(), Rules::of(method, mistake)).answer()};
    }

    std::span<const Generator> generators() const override { return snake::generators(); }
    const Checking& checking() const override { return snake::checking(); }
};

} // namespace

const Problem& problem() {
    static const Snake instance;
    return instance;
}

} // namespace stepboard::snake
