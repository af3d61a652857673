#include "engine/snake/problem.h"

#include "engine/snake/checking.h"
#include "engine/snake/generate.h"
#include "engine/snake/solution.h"

#include <limits>

namespace stepboard::snake {
namespace {

class Snake final : public Problem {
public:
    std::string_view id() const override { return "snake"; }
    int judgeNumber() const override { return 3190; }
    std::span<const std::string_view> nicknames() const override {
        static constexpr auto names = std::to_array<std::string_view>({"뱀", "zmija"});
        return names;
    }

    AnyInput read(CaseReader& reader) const override { return AnyInput::of(snake::read(reader)); }
    std::string write(const AnyInput& input) const override { return snake::write(*input.as<Input>()); }

    /// A turn letter, or any letter where one would stand.
    int resemblance(const Source& source) const override {
        const bool startsWithCounts = source.leadingWidths(2) == std::vector{1, 1};
        for (const Line& line : source.lines()) {
            for (const Token& token : source.tokensOf(line)) {
                const bool inPlace =
                    startsWithCounts && line.tokenCount == 2 && &token == &source.tokensOf(line).back();
                if (token.kind == TokenKind::Letter && line.isData() &&
                    (inPlace || token.value == 'L' || token.value == 'D')) {
                    return 3;
                }
            }
        }
        return 0;
    }

    Answer answer(const AnyInput& input, const Variant& variant) const override {
        return {Solution(*input.as<Input>(), Rules::of(variant)).answer()};
    }
    AnswerShape answerShape() const override { return {{0, std::numeric_limits<int>::max()}}; }

    std::span<const Generator> generators() const override { return snake::generators(); }
    const Checking& checking() const override { return snake::checking(); }
};

} // namespace

const Problem& problem() {
    static const Snake instance;
    return instance;
}

} // namespace stepboard::snake
