#pragma once

#include "engine/core/diagnostic.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace stepboard {

inline constexpr int maxTextBytes = 64 * 1024 * 1024;

enum class TokenKind : std::uint8_t { Number, Letter, Decimal, Junk };

struct Token {
    int offset = 0;
    int value = 0; ///< A number, saturated to `int`, or a letter in upper case.
    std::uint16_t length = 0;
    TokenKind kind = TokenKind::Junk;

    Span span() const { return {offset, length}; }
};

enum class LineKind : std::uint8_t {
    Data,
    Text, ///< A title, rule or fence. It ends a case. Its one token is the line, and holds the 2 of `Input
          ///< 2`.
    LabelledAnswer,
    AnswerComment, ///< A labelled answer in a comment, which does not end a case.
    OutputHeading, ///< The data below is an answer. Its one token holds the heading's number, or 0.
    CommentedData,
};

/// A line that matters to a reading. A bracketed list counts as a line of its own.
struct Line {
    int firstToken = 0;
    int tokenCount = 0;
    int number = 0;
    LineKind kind = LineKind::Data;
    bool afterGap = false; ///< A blank line or a comment stands above.
    bool isList = false;

    bool isData() const { return kind == LineKind::Data; }
    bool isComment() const { return kind == LineKind::AnswerComment || kind == LineKind::CommentedData; }
};

/// A UTF-8 text cut into classified lines and tokens. Lines end in LF, CR or both.
class Source {
public:
    explicit Source(std::shared_ptr<const std::string> text);

    std::string_view text() const { return *text_; }
    const std::vector<Line>& lines() const { return lines_; }

    std::span<const Token> tokensOf(const Line& line) const {
        return std::span(tokens_).subspan(line.firstToken, line.tokenCount);
    }
    /// The numbers of the lines that hold only words.
    const std::vector<Range>& skippedLines() const { return skipped_; }

    /// The numbers of the lines that were taken for a table of a problem's page.
    const std::vector<Range>& tableLines() const { return tables_; }
    /// How many values each of the first `count` data lines holds.
    std::vector<int> leadingWidths(int count) const;
    Span spanOf(const Line& line) const;
    /// A diagnostic that points at `span`, with its place and the text found there.
    Diagnostic diagnose(Code code, Span span) const;

private:
    Place placeOf(int offset) const;

    std::shared_ptr<const std::string> text_;
    std::vector<Line> lines_;
    std::vector<Token> tokens_;
    std::vector<Range> skipped_;
    std::vector<Range> tables_;
};

} // namespace stepboard
