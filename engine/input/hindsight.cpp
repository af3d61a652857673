#include "engine/input/hindsight.h"

namespace stepboard {
namespace {

void makeText(Lexed& lexed, int line) {
    lexed.lines[line].kind = LineKind::Text;
    lexed.tokens[lexed.lines[line].firstToken].value = 0;
}

/// `Output 2` is a heading and `ans 21` an answer; only the lines below can tell.
void settleNumberedLabels(const Hindsight& found, Lexed& lexed) {
    const std::vector<Line>& lines = lexed.lines;
    for (const Hindsight::NumberedLabel label : found.numberedLabels) {
        int next = label.line + 1;
        if (next < countOf(lines) && std::ranges::binary_search(found.breaks, next)) {
            ++next;
        }
        int end = next;
        bool singles = true;
        for (; end < countOf(lines) && lines[end].isData() && (end == next || !lines[end].afterGap); ++end) {
            singles = singles && lines[end].tokenCount == 1;
        }
        const bool oneLine = end == next + 1;
        if (end > next && (singles || (oneLine && label.kind == Label::Kind::Output))) {
            lexed.lines[label.line].kind = LineKind::OutputHeading;
        }
    }
}

/// In a program that keeps its cases in a comment or docstring, `x = [0, 1]` outside is not data.
void skipCodeAroundFences(const Hindsight& found, Lexed& lexed) {
    if (!found.hasFencedData || found.codeLines.empty()) {
        return;
    }
    std::vector<Range> all = std::move(lexed.skipped);
    for (const int index : found.codeLines) {
        makeText(lexed, index);
        all.push_back({lexed.lines[index].number, lexed.lines[index].number});
    }
    std::ranges::sort(all, {}, &Range::low);
    lexed.skipped.clear();
    for (const Range lines : all) {
        lexed.skip(lines);
    }
}

} // namespace

void Hindsight::settle(Lexed& lexed) const {
    settleNumberedLabels(*this, lexed);
    skipCodeAroundFences(*this, lexed);
    for (const Range rows : tables.findIn(lexed.lines)) {
        lexed.tables.push_back({lexed.lines[rows.low].number, lexed.lines[rows.high].number});
        for (int row = rows.low; row <= rows.high; ++row) {
            makeText(lexed, row);
        }
    }
}

} // namespace stepboard
