#include "engine/input/container.h"

#include "engine/input/characters.h"
#include "engine/input/code.h"
#include "engine/input/mask.h"
#include "engine/input/pieces.h"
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
            overwrite(text, {at + 1, 1}, text[at + 1] == 'n' ? innerBreak : ' ');
            text[at] = ' ';
        }
    }
}

/// Overwrites the marks that start a line, if a space or nothing follows them or `evenIfJoined`.
void blankLeadingMarks(std::string& text, std::string_view marks, bool evenIfJoined) {
    eachLine(text, [&](Span span) {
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
    const std::size_t at = gap.find_first_of("\r\n") != nowhere ? gap.find_first_of("\r\n") : gap.find(',');
    if (at == nowhere) {
        joined.append(gap.size(), filler);
        return;
    }
    if (joined.ends_with("\\n")) {
        overwrite(joined, {countOf(joined) - 2, 2}, ' ');
    }
    joined += std::string(gap.size(), ' ').replace(at, 1, 1, innerBreak);
}

/// Returns whether the text has at least three values. Fewer cannot be a case.
bool holdsData(std::string_view masked) {
    const Lexed lexed = lex(masked);
    int values = 0;
    for (const Line line : lexed.lines.all() | std::views::filter(&Line::isData)) {
        values += line.tokenCount + (line.isList ? 1 : 0);
    }
    return values >= 3;
}

/// One text, or the body of one block in it: a fence may hold a program, and a comment an old one.
class Region {
public:
    Region(std::string_view text, Reach reach, Container& found, int depth)
        : text_(text), masked_(text), reach_(reach), found_(found), depth_(depth) {}

    std::string unwrap() {
        constexpr int deepest = 3;
        if (depth_ > deepest || isPlain(text_)) {
            return std::move(masked_);
        }
        takeCode();
        for (auto piece = nextPiece(text_, 0); piece;) {
            piece = nextPiece(text_, take(*piece));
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
            found_.isRigid = (reach_ == Reach::Arrays && code.showArraysIn(masked_)) || found_.isRigid;
        }
        eachLine(text_, [&](Span line) {
            if (line.length > 0 && masked_[line.offset] != hidden && hasEscapedData(line.in(text_))) {
                undoEscapes(masked_, line);
                found_.isRigid = true;
            }
        });
    }

    /// Handles one fragment, and returns the offset at which to go on.
    int take(const Piece& piece) {
        const bool inCode = masked_[piece.whole.offset] == hidden;
        if (piece.kind == Piece::Kind::Block) {
            takeBlock(piece, inCode);
        } else if (piece.kind == Piece::Kind::LineComment) {
            return takeLineComment(piece, inCode);
        } else if (inCode) {
            return takeStrings(piece);
        }
        return piece.whole.end();
    }

    std::string inner(std::string_view body) const {
        return Region(body, reach_, found_, depth_ + 1).unwrap();
    }

    void takeBlock(const Piece& piece, bool inCode) {
        std::string body(piece.body.in(text_));
        const bool isComment = text_[piece.whole.offset] == '/' || piece.whole.in(text_).starts_with("<!");
        if (firstLineOf(body).size() == body.size()) {
            const bool hasWords = hasWord(fold(body));
            const bool isRemark = isComment && (hasWords || std::ranges::any_of(body, isLatin));
            if ((isRemark || (inCode && isComment)) && (hasWords || !couldBeCase(body, true))) {
                overwrite(masked_, piece.whole, inCode ? hidden : ' ');
                return;
            }
        }
        blankLeadingMarks(body, isComment ? "*" : "", false);
        overwrite(masked_, piece.whole, fenceMark);
        overwrite(masked_, piece.body.offset, inner(body));
    }

    /// Handles strings that are concatenated, or listed, as one text.
    int takeStrings(const Piece& first) {
        const int start = first.body.offset;
        std::string joined(first.body.in(text_));
        bool isList = false;
        Piece last = first;
        for (auto next = nextPiece(text_, last.whole.end()); next && next->kind == Piece::Kind::Quoted;
             next = nextPiece(text_, last.whole.end())) {
            const std::string_view gap = between(last.whole.end(), next->whole.offset).in(text_);
            if (gap.find_first_not_of(" \t\r\n+,\\") != nowhere) {
                break;
            }
            isList = isList || gap.find(',') != nowhere;
            join(joined, between(last.body.end(), next->body.offset).in(text_));
            joined += next->body.in(text_);
            last = *next;
        }
        undoEscapes(joined, {0, countOf(joined)});
        if (couldBeCase(joined, !isList) ||
            (isList && couldBeCase(joined.substr(0, first.body.length), true))) {
            overwrite(masked_, start, joined);
            found_.isRigid = true;
        }
        return last.whole.end();
    }

    int takeLineComment(const Piece& piece, bool inCode) {
        const int start = static_cast<int>(text_.substr(0, piece.whole.offset).find_last_of("\r\n") + 1);
        const Span before = between(start, piece.whole.offset);
        if (reach_ == Reach::LineComments && trimmed(fold(before.in(text_))).empty()) {
            return takeCommentRun(piece);
        }
        const bool isBesideData = before.in(masked_).find_first_not_of(hidden) != nowhere;
        if (inCode && isBesideData) {
            overwrite(masked_, piece.whole.offset, piece.whole.in(text_)); // It may state the answer.
        } else if (isProgram_ && (isStatement(piece.body.in(text_)) ||
                                  trimmed(piece.body.in(text_)).starts_with("return"))) {
            overwrite(masked_, piece.whole, hidden);
        }
        return piece.whole.end();
    }

    int takeCommentRun(const Piece& first) {
        int end = first.whole.end();
        for (auto next = nextPiece(text_, end);
             next && next->kind == Piece::Kind::LineComment &&
             text_.find_first_not_of(" \t\r\n", end) == static_cast<std::size_t>(next->whole.offset);
             next = nextPiece(text_, end)) {
            end = next->whole.end();
        }
        std::string run(between(first.whole.offset, end).in(text_));
        blankLeadingMarks(run, "#/", true);
        if (run = inner(run); couldBeCase(run, true)) {
            overwrite(masked_, first.whole.offset, run);
            found_.isRigid = true;
        }
        return end;
    }

    /// Masks each part between lines of code that has no case, so that a label or a number counts only next
    /// to a case.
    void hideStretchesWithoutData() {
        int start = 0;
        const auto endStretch = [&](Span code) {
            if (const Span stretch = between(start, code.offset); !holdsData(stretch.in(masked_))) {
                overwrite(masked_, stretch, hidden);
            }
            start = code.end();
        };
        eachLine(text_, [&](Span line) {
            if (line.length > 0 && line.in(masked_).find_first_not_of(hidden) == nowhere) {
                endStretch(line);
            }
        });
        endStretch({countOf(text_), 0});
    }

    std::string_view text_;
    std::string masked_;
    Reach reach_;
    Container& found_;
    int depth_;
    bool isProgram_ = false;
};

} // namespace

std::string unwrapped(std::string_view text, Reach reach, Container& found) {
    found = {};
    if (isPlain(text)) {
        return {};
    }
    std::string masked = Region(text, reach, found, 0).unwrap();
    hideStatement(masked);
    return masked;
}

} // namespace stepboard
