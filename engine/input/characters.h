#pragma once

#include <string>
#include <string_view>

namespace stepboard {

/// Pads a folded character to its original length, and stands for an invisible one.
inline constexpr char filler = '\x1f';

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
constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// The line as it looks: full-width forms, odd spaces, dashes and arrows become ASCII, other symbols
/// become `?`, and only letters of other scripts stay as they are. Every character keeps its byte
/// offset, so a span in the result is a span in the original.
std::string fold(std::string_view line);

/// Without spaces and fillers at either end.
std::string_view trimmed(std::string_view folded);

/// Whether folded text has a word: two Latin letters, or any letter of another script. Latin letters
/// glued to a leading digit are a mistyped number (`1OO`), not a word.
bool hasWord(std::string_view folded);

} // namespace stepboard
