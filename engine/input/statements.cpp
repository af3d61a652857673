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

class Finder {
public:
    void take(std::string_view raw, int offset) {
        const std::string folded = fold(raw);
        const std::string_view line = trimmed(folded);
        if (line.empty()) {
            return;
        }
        const PageHeading heading = hasWord(line) ? pageHeadingOf(line) : PageHeading::None;
        if (heading == PageHeading::FirstSample) {
            endStatement(offset);
        } else if (headingAbove_ && heading == PageHeading::None && isProse(line)) {
            start_ = start_.value_or(*headingAbove_);
        }
        headingAbove_ = heading == PageHeading::Section ? std::optional(offset) : std::nullopt;

        if (isTableHead(raw)) {
            start_ = start_.value_or(offset);
            inTable_ = true;
        } else if (raw.find('\t') == std::string_view::npos) {
            // A cell's words may have a line of their own. Bare numbers or a label end the table.
            inTable_ = inTable_ && labelOf(line).kind == Label::Kind::None &&
                       (hasWord(line) || std::ranges::any_of(line, isLatin));
        } else if (inTable_ && sawSample_) {
            found_.push_back({offset, countOf(raw)});
        }
    }

    std::vector<Span> found() && { return std::move(found_); }

private:
    void endStatement(int offset) {
        if (start_) {
            std::erase_if(found_, [&](Span row) { return row.offset >= *start_; });
            found_.push_back({*start_, offset - *start_});
        }
        start_.reset();
        sawSample_ = true;
        inTable_ = false;
    }

    std::vector<Span> found_;
    std::optional<int> start_;
    std::optional<int> headingAbove_;
    bool sawSample_ = false;
    bool inTable_ = false;
};

} // namespace

std::vector<Span> findStatements(std::string_view text) {
    text = text.substr(0, searchedBytes);
    Finder finder;
    for (int at = 0, end = 0; at < countOf(text); at = end + 1) {
        end = static_cast<int>(std::min(text.find_first_of("\r\n", at), text.size()));
        finder.take(text.substr(at, end - at), at);
    }
    return std::move(finder).found();
}

} // namespace stepboard
