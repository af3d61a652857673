#include "engine/input/statements.h"

#include "engine/input/characters.h"
#include "engine/input/labels.h"

#include <optional>

namespace stepboard {
namespace {

/// Many pages fit in this, and a million lines of data need no second look.
constexpr int searchedBytes = 256 * 1024;

/// Three columns or more, as a browser copies them, all with words and none with a digit.
bool isTableHead(std::string_view raw) {
    int columns = 0;
    for (std::size_t from = 0; from < raw.size(); ++columns) {
        const std::size_t to = std::min(raw.find('\t', from), raw.size());
        if (!hasWord(fold(raw.substr(from, to - from)))) {
            return false;
        }
        from = to + 1;
    }
    return columns >= 3 && std::ranges::none_of(raw, isDigit);
}

bool isProse(std::string_view folded) {
    const bool startsWithLetter = isLatin(folded.front()) || !isAscii(folded.front());
    return startsWithLetter && hasWord(folded) && std::ranges::count(folded, ' ') >= 2;
}

} // namespace

std::vector<Span> findStatements(std::string_view text) {
    text = text.substr(0, searchedBytes);
    std::vector<Span> statements;
    std::optional<int> start;
    std::optional<int> headingAbove;
    for (int at = 0, end = 0; at < countOf(text); at = end + 1) {
        end = static_cast<int>(std::min(text.find_first_of("\r\n", at), text.size()));
        const std::string_view raw = text.substr(at, end - at);
        const std::string folded = fold(raw);
        const std::string_view line = trimmed(folded);
        if (line.empty()) {
            continue;
        }
        const PageHeading heading = hasWord(line) ? pageHeadingOf(line) : PageHeading::None;
        if (heading == PageHeading::FirstSample && start) {
            statements.push_back({*start, at - *start});
            start.reset();
        } else if (heading == PageHeading::None && !start) {
            if (headingAbove && isProse(line)) {
                start = headingAbove;
            } else if (isTableHead(raw)) {
                start = at;
            }
        }
        headingAbove = heading == PageHeading::Section ? std::optional(at) : std::nullopt;
    }
    return statements;
}

} // namespace stepboard
