#include "engine/input/source.h"

#include "engine/input/characters.h"

#include <algorithm>

namespace stepboard {

Source::Source(std::shared_ptr<const std::string> text) : text_(std::move(text)) {
    for (const SearchScope reach : {SearchScope::Usual, SearchScope::Arrays, SearchScope::LineComments}) {
        lexed_ = {};
        const std::string masked = maskContainer(*text_, reach, container_);
        lexed_ = lex(masked.empty() ? *text_ : masked);
        if (std::ranges::any_of(lines(), &Line::isData)) {
            break;
        }
    }
}

std::vector<Range> Source::skippedLines() const {
    std::vector<Range> runs;
    runs.reserve(lexed_.skipped.size() / 2 + 1); // Untouched capacity is free; growing would double the peak.
    for (int at = 1; at < countOf(lexed_.skipped); ++at) {
        if (lexed_.skipped[at]) {
            (lexed_.skipped[at - 1] ? runs.back() : runs.emplace_back(Range{at, at})).high = at;
        }
    }
    return runs;
}

std::vector<int> Source::leadingTokenCounts(int count) const {
    std::vector<int> widths;
    for (const Line line : lines() | std::views::filter(&Line::isData) | std::views::take(count)) {
        widths.push_back(line.tokenCount);
    }
    return widths;
}

TextPosition Source::positionOf(int offset) const {
    // Counting from the nearest known line keeps ten thousand notes linear in the file.
    const auto all = lines();
    const auto after =
        std::ranges::upper_bound(all, offset, {}, [&](const Line& line) { return spanOf(line).offset; });
    const bool known = after != all.begin();
    TextPosition place{known ? after[-1].number : 1, 1};
    const std::string_view before = text().substr(0, offset);
    for (int at = known ? spanOf(after[-1]).offset : 0; at < offset; ++at) {
        const bool endsLine = before[at] == '\n' || (before[at] == '\r' && text().substr(at + 1, 1) != "\n");
        place.line += endsLine ? 1 : 0;
    }
    const std::string_view onLine = before.substr(before.find_last_of("\r\n") + 1);
    place.column += countOf(onLine) - static_cast<int>(std::ranges::count_if(onLine, isContinuationByte));
    return place;
}

Diagnostic Source::makeDiagnostic(DiagnosticCode code, Span span, std::string_view subject,
                                  Range range) const {
    constexpr int longestQuote = 40;
    const std::string_view found = firstLineOf(span.in(text()));
    int length = std::min(countOf(found), longestQuote);
    while (length > 0 && length < countOf(found) && isContinuationByte(found[length])) {
        --length;
    }
    return {.code = code,
            .span = span,
            .position = positionOf(span.offset),
            .found = std::string(found.substr(0, length)) + (length < span.length ? "…" : ""),
            .subject = subject,
            .range = range};
}

} // namespace stepboard
