#pragma once

#include "engine/core/diagnostic.h"
#include "engine/input/container.h"
#include "engine/input/packed_vector.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace stepboard {

inline constexpr int maxTextBytes = 64 * 1024 * 1024;

/// The kinds of token. `Letter` is a single Latin letter, `Decimal` is a number with one full stop in it, and
/// `Junk` is anything else, such as a word or `1O`.
enum class TokenKind : std::uint8_t { Number, Letter, Decimal, Junk };

/// One value in the text, with its position in bytes.
struct Token {
    int offset = 0;
    int value = 0; ///< A number, clamped to the range of `int`, or a letter in upper case.
    TokenKind kind = TokenKind::Junk;
    std::uint16_t length = 0;

    bool isNumber() const { return kind == TokenKind::Number; }
    Span span() const { return {offset, length}; }
};

enum class LineKind : std::uint8_t {
    Data,
    /// A title, separator or fence. It ends a case. Its one token covers the line, and has the 2 of `Input 2`
    /// as its value.
    Text,
    LabelledAnswer,
    AnswerComment, ///< A labelled answer in a comment, which does not end a case.
    OutputHeading, ///< The data below is an answer. Its one token holds the heading's number, or 0.
    CommentedData,
};

/// A line that the parser must look at; blank lines are left out. A bracketed list is a line of its own.
struct Line {
    int firstToken = 0;
    int tokenCount = 0;
    int commentedTokens = 0; ///< How many tokens of all earlier lines are in comments.
    int number = 0;          ///< Its line number in the text, from 1.
    LineKind kind = LineKind::Data;
    bool afterGap = false; ///< A blank line or a comment is directly above.
    bool isList = false;

    bool isData() const { return kind == LineKind::Data; }
    bool isComment() const { return kind == LineKind::AnswerComment || kind == LineKind::CommentedData; }
};

using PackedTokens = PackedVector<Token, &Token::offset, &Token::value, &Token::length, &Token::kind>;

/// The lines and tokens of a text.
struct LexedText {
    PackedVector<Line, &Line::firstToken, &Line::tokenCount, &Line::commentedTokens, &Line::number,
                 &Line::kind, &Line::afterGap, &Line::isList>
        lines;
    PackedTokens tokens;
    std::vector<bool> skipped; ///< By line number, up to the last that is skipped.

    /// Records that the line with this line number (from 1) was skipped as prose, code or a problem
    /// statement. It removes nothing from `lines`.
    void skip(int number) {
        skipped.resize(std::max(countOf(skipped), number + 1));
        skipped[number] = true;
    }
};

/// Splits a text into tokens and classifies each line once. A line with digits and no word is data even when
/// it is malformed, so that `2 1O 5` is an error and never a title to skip. Every line in the result has at
/// least one token.
LexedText lex(std::string_view text);

/// A UTF-8 text, split into classified lines and tokens, without its container (container.h). Lines end in
/// LF, CR or both.
class Source {
public:
    explicit Source(std::shared_ptr<const std::string> text);

    std::string_view text() const { return *text_; }
    /// Returns the lines. Like the tokens, they come as a random-access range of copies.
    auto lines() const { return lexed_.lines.all(); }
    auto tokensOf(const Line& line) const { return lexed_.tokens.slice(line.firstToken, line.tokenCount); }
    /// Returns the tokens of several lines, which are given as indices into `lines()`.
    auto tokensOf(Range lines) const {
        const int first = lexed_.lines[lines.low].firstToken;
        const Line last = lexed_.lines[lines.high];
        return lexed_.tokens.slice(first, last.firstToken + last.tokenCount - first);
    }
    /// Returns the ranges of line numbers that were skipped as prose, code or a problem statement.
    std::vector<Range> skippedLines() const;
    const Container& container() const { return container_; }
    /// Returns how many tokens each of the first `count` data lines has.
    std::vector<int> leadingTokenCounts(int count) const;
    /// Returns the span from the first token of a line, or of a range of lines, to the last.
    Span spanOf(const auto& lines) const {
        const auto tokens = tokensOf(lines);
        return {tokens.front().offset, tokens.back().span().end() - tokens.front().offset};
    }
    /// Returns a diagnostic that points at `span`, with its position and the text found there, cut to one
    /// line of 40 bytes. `subject` and `range` go into the `Diagnostic` fields of those names. `subject` is
    /// not copied, so it must outlive the diagnostic.
    Diagnostic makeDiagnostic(DiagnosticCode code, Span span, std::string_view subject = {},
                              Range range = {}) const;

private:
    TextPosition positionOf(int offset) const;

    std::shared_ptr<const std::string> text_;
    Container container_;
    LexedText lexed_;
};

} // namespace stepboard
