#include "engine/input/source.h"

#include "engine/input/characters.h"
#include "engine/input/lexer.h"

#include <algorithm>

namespace stepboard {

Source::Source(std::shared_ptr<const std::string> text) : text_(std::move(text)) {
    Lexed lexed = lex(*text_);
    lines_ = std::move(lexed.lines);
    tokens_ = std::move(lexed.tokens);
    skipped_ = std::move(lexed.skipped);
    tables_ = std::move(lexed.tables);
}

std::vector<int> Source::leadingWidths(int count) const {
    std::vector<int> widths;
    for (auto line = lines_.begin(); line != lines_.end() && countOf(widths) < count; ++line) {
        if (line->isData()) {
            widths.push_back(line->tokenCount);
        }
    }
    return widths;
}

Span Source::spanOf(const Line& line) const {
    const auto tokens = tokensOf(line);
    return {tokens.front().offset, tokens.back().span().end() - tokens.front().offset};
}

Place Source::placeOf(int offset) const {
    // Counting from the nearest known line keeps ten thousand notes linear in the file.
    const auto after =
        std::ranges::upper_bound(lines_, offset, {}, [&](const Line& line) { return spanOf(line).offset; });
    const bool known = after != lines_.begin();
    Place place{known ? std::prev(after)->number : 1, 1};
    const std::string_view before = text().substr(0, offset);
    for (int at = known ? spanOf(*std::prev(after)).offset : 0; at < offset; ++at) {
        const bool endsLine = before[at] == '\n' || (before[at] == '\r' && text().substr(at + 1, 1) != "\n");
        place.line += endsLine ? 1 : 0;
    }
    const std::string_view onLine = before.substr(before.find_last_of("\r\n") + 1);
    place.column += countOf(onLine) - static_cast<int>(std::ranges::count_if(onLine, isContinuationByte));
    return place;
}

Diagnostic Source::diagnose(Code code, Span span) const {
    constexpr int longestQuote = 40;
    std::string_view found = text().substr(span.offset, span.length);
    found = found.substr(0, found.find_first_of("\r\n"));
    int length = std::min(countOf(found), longestQuote);
    while (length > 0 && length < countOf(found) && isContinuationByte(found[length])) {
        --length;
    }
    return {.code = code,
            .span = span,
            .place = placeOf(span.offset),
            .found = std::string(found.substr(0, length)) + (length < span.length ? "…" : "")};
}

} // namespace stepboard
