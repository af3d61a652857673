#pragma once

#include "engine/core/diagnostic.h"

namespace stepboard {

inline constexpr std::size_t notFound = std::string_view::npos;

/// The byte that `foldToAscii` uses to pad a character to its original length, or to replace an invisible
/// one.
inline constexpr char paddingByte = '\x1f';

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLatin(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}
constexpr bool isContinuationByte(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
}
constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}
constexpr bool isOneOf(char c, std::string_view set) {
    return std::ranges::find(set, c) != set.end();
}
constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Returns the offset of `part` at or after `from`, or the size of the text if it is not found.
inline int findOrEnd(std::string_view text, std::string_view part, int from) {
    return static_cast<int>(std::min(text.find(part, from), text.size()));
}

inline std::string_view firstLineOf(std::string_view text) {
    return text.substr(0, std::ranges::find_if(text, isLineEnd) - text.begin());
}

/// Calls `visit` with the span of each line, and with an empty one within each CRLF.
void forEachLine(std::string_view text, auto visit) {
    for (Span line; line.offset < countOf(text); line.offset = line.end() + 1) {
        line.length = countOf(firstLineOf(text.substr(line.offset)));
        visit(line);
    }
}

/// Returns whether the text starts with a digit and contains the two characters `\n`.
inline bool hasEscapedData(std::string_view text) {
    return !text.empty() && isDigit(text.front()) && text.find("\\n") != notFound;
}

/// Returns the line as "folded" text: full-width forms, unusual spaces, dashes and arrows become ASCII, other
/// symbols become `?`, and letters of other scripts stay. Tabs, line ends and the bytes of mask.h become
/// spaces. Every character keeps its byte offset, so spans stay valid in the original.
std::string foldToAscii(std::string_view line);

/// Returns the text without spaces and padding bytes at either end.
std::string_view trimmed(std::string_view folded);

/// Returns whether folded text has a word: two Latin letters, or any letter of another script. Latin letters
/// directly after a digit are a mistyped number (`1OO`), not a word.
bool hasWord(std::string_view folded);

} // namespace stepboard
