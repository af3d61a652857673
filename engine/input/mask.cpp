#include "engine/input/mask.h"

#include "engine/input/characters.h"
#include "engine/input/source.h"

#include <functional>

namespace stepboard {

void overwrite(std::string& text, Span span, char with) {
    std::ranges::replace_if(text.begin() + span.offset, text.begin() + span.end(), std::not_fn(isLineEnd),
                            with);
}

void overwrite(std::string& text, int offset, std::string_view with) {
    std::ranges::transform(with, std::string_view(text).substr(offset), text.begin() + offset,
                           [](char now, char before) { return isLineEnd(before) ? before : now; });
}

bool couldBeCase(std::string_view masked, bool orTiny) {
    constexpr int minOnOneLine = 5;
    const LexedText lexed = lex(masked);
    bool isCounted = false;
    int sinceOne = 0; // Lone positive numbers from a 1 on: three are a count of one and its items.
    for (const Line line : lexed.lines.all()) {
        const int first = lexed.tokens[line.firstToken].value;
        const bool starts = line.isData() && !line.isList && first > 0;
        sinceOne = starts && line.tokenCount == 1 && (first == 1 || sinceOne > 0) ? sinceOne + 1 : 0;
        if ((isCounted && line.isData() && line.tokenCount > 1) ||
            (orTiny && starts && (sinceOne == 3 || line.tokenCount >= minOnOneLine))) {
            return true;
        }
        isCounted = (isCounted && line.kind != LineKind::Text) || (starts && line.tokenCount == 1);
    }
    return false;
}

} // namespace stepboard
