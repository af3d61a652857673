#include "engine/input/tokens.h"

#include "engine/input/characters.h"

#include <algorithm>
#include <limits>

namespace stepboard {
namespace {

bool isSeparator(char c) {
    return c == ' ' || c == ',' || c == ';' || c == '|' || c == '"' || c == '\'' || c == '`' || c == '(' ||
           c == ')';
}

Token classify(std::string_view text, int offset) {
    Token token = wholeToken(text, offset);
    std::int64_t value = 0;
    int digits = 0;
    int points = 0;
    int others = 0;
    const bool hasSign = text.front() == '-' || text.front() == '+';
    for (const char c : text.substr(hasSign ? 1 : 0)) {
        if (isDigit(c)) {
            value = std::min<std::int64_t>(value * 10 + (c - '0'), std::numeric_limits<int>::max());
            ++digits;
        } else if (c == '.') {
            ++points;
        } else if (c != paddingByte) {
            ++others;
        }
    }
    if (digits > 0 && others == 0 && points <= 1 && token.length == text.size()) {
        token.kind = points == 0 ? TokenKind::Number : TokenKind::Decimal;
        token.value = static_cast<int>(text.front() == '-' ? -value : value);
    } else if (isLatin(text.front()) && digits + points == 0 && others == 1) {
        token.kind = TokenKind::Letter;
        token.value = lowerCase(text.front()) - 'a' + 'A';
    }
    return token;
}

/// Whether exactly three digits follow the comma at `at`, and a digit stands before it.
bool looksGrouped(std::string_view text, std::size_t at) {
    const std::string_view after = text.substr(at + 1, 4);
    return text[at] == ',' && at > 0 && isDigit(text[at - 1]) &&
           std::ranges::find_if_not(after, isDigit) - after.begin() == 3;
}

/// Returns whether something other than a single comma separates two of the values.
bool hasOtherSeparators(std::string_view text) {
    const std::size_t first = text.find_first_of("0123456789");
    if (first == std::string_view::npos) {
        return false;
    }
    const std::string_view inner = text.substr(first, text.find_last_of("0123456789") - first);
    return std::ranges::any_of(inner, [](char c) { return isSeparator(c) && c != ','; });
}

} // namespace

Token wholeToken(std::string_view text, int offset) {
    constexpr std::size_t longest = std::numeric_limits<std::uint16_t>::max();
    return {.offset = offset, .length = static_cast<std::uint16_t>(std::min(text.size(), longest))};
}

void appendTokens(std::string_view folded, int offset, PackedTokens& tokens) {
    // The comma of `1,000` or of `1,500 2,000` groups digits. Taking it as a separator would misread, so
    // the number stays in one piece and is refused.
    const bool commasMayGroup = hasOtherSeparators(folded);
    const auto groupsDigits = [&](std::size_t at) {
        return looksGrouped(folded, at) && (commasMayGroup || folded[at + 1] == '0');
    };
    for (std::size_t at = 0; at < folded.size();) {
        if (isSeparator(folded[at]) || folded[at] == paddingByte) {
            ++at;
            continue;
        }
        const std::size_t start = at;
        while (at < folded.size() && (!isSeparator(folded[at]) || groupsDigits(at))) {
            ++at;
        }
        tokens.append(classify(folded.substr(start, at - start), offset + static_cast<int>(start)));
    }
}

} // namespace stepboard
