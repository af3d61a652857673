#include "engine/input/container.h"

#include "engine/input/characters.h"
#include "engine/input/code.h"
#include "engine/input/code_fragment.h"
#include "engine/input/mask.h"
#include "engine/input/source.h"

namespace stepboard {
namespace {

/// Returns whether the text is only data. Nearly every large text is, and then needs no copy.
bool isPlain(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return isDigit(c) || isOneOf(c, " \n\r\t,LD"); });
}

void undoEscapes(std::string& text, Span span) {
    for (int at = span.offset; at + 1 < span.end(); ++at) {
        if (text[at] == '\\' && isOneOf(text[at + 1], "nrt\r\n")) {
            overwrite(text, {at + 1, 1}, text[at + 1] == 'n' ? escapedNewlineByte : ' ');
            text[at] = ' ';
        }
    }
}

/// Overwrites the marks that start a line, if a space or nothing follows them or `evenIfJoined`.
void blankLeadingMarks(std::string& text, std::string_view marks, bool evenIfJoined) {
    forEachLine(text, [&](Span span) {
        const std::string_view line = span.in(text);
        const std::size_t first = std::min(line.find_first_not_of(" \t"), line.size());
        const std::size_t end = std::min(line.find_first_not_of(marks, first), line.size());
        if (evenIfJoined || (end == first + 1 && (end == line.size() || line[end] == ' '))) {
            overwrite(text, {span.offset, static_cast<int>(end)}, ' ');
        }
    });
}

/// Appends what stands between two strings: one line break at a comma or a line's end, and otherwise nothing.
void join(std::string& joined, std::string_view gap) {
    const std::size_t at = gap.find_first_of("\r\n") != notFound ? gap.find_first_of("\r\n") : gap.find(',');
    if (at == notFound) {
        joined.append(gap.size(), paddingByte);
        return;
    }
    if (joined.ends_with("\\n")) {
        overwrite(joined, {countOf(joined) - 2, 2}, ' ');
    }
    joined += std::string(gap.size(), ' ').replace(at, 1, 1, escapedNewlineByte);
}

/// Returns whether the text has at least three values. Fewer cannot be a case.
bool holdsData(std::string_view masked) {
    const LexedText lexed = lex(masked);
    int values = 0;
    for (const Line line : lexed.lines.all() | std::views::filter(&Line::isData)) {
        values += line.tokenCount + (line.isList ? 1 : 0);
    }
    return values >= 3;
}

/// One text, or the body of one block in it: a fence may hold a program, and a comment an old one.
class Region {
public:
    Region(std::string_view text, SearchScope reach, Container& found, int depth)
        : text_(text), masked_(text), reach_(reach), found_(found), depth_(depth) {}

    std::string unwrap() {
        constexpr int deepest = 3;
        if (depth_ > deepest || isPlain(text_)) {
            return std::move(masked_);
        }
        takeCode();
        for (auto fragment = nextCodeFragment(text_, 0); fragment;) {
            fragment = nextCodeFragment(text_, take(*fragment));
        }
        if (isProgram_) {
            hideStretchesWithoutData();
        }
        return std::move(masked_);
    }

private:
    void takeCode() {
        const CodeLines code(text_);
        isProgram_ = code.isProgram();
        found_.isProgram = found_.isProgram || (depth_ == 0 && code.isCertain());
        if (isProgram_) {
            code.hideIn(masked_);
            found_.isReplaceOnly =
                (reach_ == SearchScope::Arrays && code.restoreArraysIn(masked_)) || found_.isReplaceOnly;
        }
        forEachLine(text_, [&](Span line) {
            if (line.length > 0 && masked_[line.offset] != hiddenByte && hasEscapedData(line.in(text_))) {
                undoEscapes(masked_, line);
                found_.isReplaceOnly = true;
            }
        });
    }

    /// Handles one fragment, and returns the offset at which to go on.
    int take(const CodeFragment& fragment) {
        const bool inCode = masked_[fragment.whole.offset] == hiddenByte;
        if (fragment.kind == CodeFragment::Kind::Block) {
            takeBlock(fragment, inCode);
        } else if (fragment.kind == CodeFragment::Kind::LineComment) {
            return takeLineComment(fragment, inCode);
        } else if (inCode) {
            return takeStrings(fragment);
        }
        return fragment.whole.end();
    }

    std::string inner(std::string_view body) const {
        return Region(body, reach_, found_, depth_ + 1).unwrap();
    }

    void takeBlock(const CodeFragment& fragment, bool inCode) {
        std::string body(fragment.body.in(text_));
        const bool isComment =
            text_[fragment.whole.offset] == '/' || fragment.whole.in(text_).starts_with("<!");
        if (firstLineOf(body).size() == body.size()) {
            const bool hasWords = hasWord(foldToAscii(body));
            const bool isRemark = isComment && (hasWords || std::ranges::any_of(body, isLatin));
            if ((isRemark || (inCode && isComment)) && (hasWords || !couldBeCase(body, true))) {
                overwrite(masked_, fragment.whole, inCode ? hiddenByte : ' ');
                return;
            }
        }
        blankLeadingMarks(body, isComment ? "*" : "", false);
        overwrite(masked_, fragment.whole, fenceByte);
        overwrite(masked_, fragment.body.offset, inner(body));
    }

    /// Handles strings that are concatenated, or listed, as one text.
    int takeStrings(const CodeFragment& first) {
        const int start = first.body.offset;
        std::string joined(first.body.in(text_));
        bool isList = false;
        CodeFragment last = first;
        for (auto next = nextCodeFragment(text_, last.whole.end());
             next && next->kind == CodeFragment::Kind::Quoted;
             next = nextCodeFragment(text_, last.whole.end())) {
            const std::string_view gap = spanBetween(last.whole.end(), next->whole.offset).in(text_);
            if (gap.find_first_not_of(" \t\r\n+,\\") != notFound) {
                break;
            }
            isList = isList || gap.find(',') != notFound;
            join(joined, spanBetween(last.body.end(), next->body.offset).in(text_));
            joined += next->body.in(text_);
            last = *next;
        }
        undoEscapes(joined, {0, countOf(joined)});
        if (couldBeCase(joined, !isList) ||
            (isList && couldBeCase(joined.substr(0, first.body.length), true))) {
            overwrite(masked_, start, joined);
            found_.isReplaceOnly = true;
        }
        return last.whole.end();
    }

    int takeLineComment(const CodeFragment& fragment, bool inCode) {
        const int start = static_cast<int>(text_.substr(0, fragment.whole.offset).find_last_of("\r\n") + 1);
        const Span before = spanBetween(start, fragment.whole.offset);
        if (reach_ == SearchScope::LineComments && trimmed(foldToAscii(before.in(text_))).empty()) {
            return takeCommentRun(fragment);
        }
        const bool isBesideData = before.in(masked_).find_first_not_of(hiddenByte) != notFound;
        if (inCode && isBesideData) {
            overwrite(masked_, fragment.whole.offset, fragment.whole.in(text_)); // It may state the answer.
        } else if (isProgram_ && (isCodeStatement(fragment.body.in(text_)) ||
                                  trimmed(fragment.body.in(text_)).starts_with("return"))) {
            overwrite(masked_, fragment.whole, hiddenByte);
        }
        return fragment.whole.end();
    }

    int takeCommentRun(const CodeFragment& first) {
        int end = first.whole.end();
        for (auto next = nextCodeFragment(text_, end);
             next && next->kind == CodeFragment::Kind::LineComment &&
             text_.find_first_not_of(" \t\r\n", end) == static_cast<std::size_t>(next->whole.offset);
             next = nextCodeFragment(text_, end)) {
            end = next->whole.end();
        }
        std::string run(spanBetween(first.whole.offset, end).in(text_));
        blankLeadingMarks(run, "#/", true);
        if (run = inner(run); couldBeCase(run, true)) {
            overwrite(masked_, first.whole.offset, run);
            found_.isReplaceOnly = true;
        }
        return end;
    }

    /// Masks each part between lines of code that has no case, so that a label or a number counts only next
    /// to a case.
    void hideStretchesWithoutData() {
        int start = 0;
        const auto endStretch = [&](Span code) {
            if (const Span stretch = spanBetween(start, code.offset); !holdsData(stretch.in(masked_))) {
                overwrite(masked_, stretch, hiddenByte);
            }
            start = code.end();
        };
        forEachLine(text_, [&](Span line) {
            if (line.length > 0 && line.in(masked_).find_first_not_of(hiddenByte) == notFound) {
                endStretch(line);
            }
        });
        endStretch({countOf(text_), 0});
    }

    std::string_view text_;
    std::string masked_;
    SearchScope reach_;
    Container& found_;
    int depth_;
    bool isProgram_ = false;
};

} // namespace

std::string maskContainer(std::string_view text, SearchScope reach, Container& found) {
    found = {};
    if (isPlain(text)) {
        return {};
    }
    std::string masked = Region(text, reach, found, 0).unwrap();
    hideProblemStatement(masked);
    return masked;
}

} // namespace stepboard
