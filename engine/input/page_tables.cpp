#include "engine/input/page_tables.h"

#include "engine/input/characters.h"
#include "engine/input/labels.h"

#include <functional>

namespace stepboard {
namespace {

/// Several columns, as a browser copies them or Markdown writes them, all with words and none with a digit.
bool isTableHead(std::string_view raw) {
    int columns = 0;
    for (std::size_t from = raw.starts_with('|') ? 1 : 0; from < raw.size(); ++columns) {
        const std::size_t to = std::min(raw.find_first_of("\t|", from), raw.size());
        if (!hasWord(fold(raw.substr(from, to - from)))) {
            return false;
        }
        from = to + 1;
    }
    return columns >= 2 && std::ranges::none_of(raw, isDigit);
}

bool isRow(const Line& line) {
    return !line.isList && (line.tokenCount == 2 || line.tokenCount == 3);
}

} // namespace

void PageTables::see(std::string_view raw, std::string_view folded, int next) {
    const PageHeading heading = pageHeadingOf(folded);
    const bool opens = heading == PageHeading::Statement || isTableHead(raw);
    const Label label = opens ? Label{} : labelOf(folded);
    const bool isLabel = label.kind != Label::Kind::None;
    hasSample_ = hasSample_ || heading == PageHeading::Sample;
    inStatement_ =
        opens || (inStatement_ && heading != PageHeading::Sample && !(isLabel && label.ordinal > 0));
    // A run of text is one line of the source, and its last words decide.
    if (!starts_.empty() && starts_.back() == next) {
        starts_.pop_back();
    }
    if (inStatement_ && !isLabel) {
        starts_.push_back(next);
    }
}

std::vector<Range> PageTables::findIn(const std::vector<Line>& lines) const {
    std::vector<Range> tables;
    for (const int start : hasSample_ ? starts_ : std::vector<int>()) {
        const auto first = lines.begin() + start;
        const std::span rows(first, std::find_if_not(first, lines.end(), std::mem_fn(&Line::isData)));
        if (!rows.empty() && std::ranges::all_of(rows, isRow)) {
            tables.push_back({start, start + countOf(rows) - 1});
        }
    }
    return tables;
}

} // namespace stepboard
