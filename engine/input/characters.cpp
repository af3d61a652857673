#include "engine/input/characters.h"

#include "engine/core/range.h"

#include <algorithm>
#include <array>

namespace stepboard {
namespace {

struct Folding {
    Range codes;
    std::string_view ascii;
};

constexpr std::string_view invisible;

// The first match wins, so the broad ranges of symbols come last.
constexpr auto foldings = std::to_array<Folding>({
    {{0x00A0, 0x00A0}, " "},       {{0x2000, 0x200A}, " "},       {{0x202F, 0x202F}, " "},
    {{0x205F, 0x205F}, " "},       {{0x3000, 0x3000}, " "},       {{0x3164, 0x3164}, " "},
    {{0x00AD, 0x00AD}, invisible}, {{0x200B, 0x200F}, invisible}, {{0x202A, 0x202E}, invisible},
    {{0x2060, 0x2069}, invisible}, {{0xFE00, 0xFE0F}, invisible}, {{0xFEFF, 0xFEFF}, invisible},
    {{0x2010, 0x2015}, "-"},       {{0x2212, 0x2212}, "-"},       {{0x2500, 0x257F}, "---"},
    {{0x2018, 0x2019}, "'"},       {{0x201C, 0x201D}, "\""},      {{0x3001, 0x3001}, ","},
    {{0x2190, 0x2190}, "<-"},      {{0x2192, 0x2192}, "->"},      {{0x21D2, 0x21D2}, "=>"},
    {{0x2264, 0x2264}, "<="},      {{0x2266, 0x2266}, "<="},      {{0x2265, 0x2265}, ">="},
    {{0x3130, 0x318F}, "?"}, // A lone jamo is a key pressed in the wrong layout, not a word.
    {{0x0080, 0x00BF}, "?"},       {{0x00D7, 0x00D7}, "?"},       {{0x2000, 0x303F}, "?"},
    {{0xE000, 0xF8FF}, "?"},       {{0xFFE0, 0xFFFF}, "?"},       {{0x1D000, 0x1FFFFF}, "?"},
});

constexpr Range fullWidthForms{0xFF01, 0xFF5E};

struct Decoded {
    int code;
    int length;
};

/// A byte that starts no valid sequence is the replacement character.
Decoded decode(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const int length = 2 + static_cast<int>(lead >= 0xE0) + static_cast<int>(lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || countOf(bytes) < length ||
        !std::ranges::all_of(bytes.substr(1, length - 1), isContinuationByte)) {
        return {0xFFFD, 1};
    }
    int code = lead & (0x7F >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        code = (code << 6) | (byte & 0x3F);
    }
    return {code, length};
}

} // namespace

std::string foldToAscii(std::string_view line) {
    std::string folded(line);
    for (int at = 0; at < countOf(line);) {
        if (isAscii(line[at])) {
            // Tabs, form feeds and the end-of-file mark of DOS.
            folded[at] = line[at] < ' ' && line[at] != paddingByte ? ' ' : line[at];
            ++at;
            continue;
        }
        const Decoded character = decode(line.substr(at));
        const auto folding = std::ranges::find_if(
            foldings, [&](const Folding& f) { return f.codes.contains(character.code); });
        const auto target = folded.begin() + at;
        if (fullWidthForms.contains(character.code)) {
            std::fill_n(target, character.length, paddingByte);
            *target = static_cast<char>(character.code - fullWidthForms.low + '!');
        } else if (folding != foldings.end()) {
            std::fill_n(target, character.length, paddingByte);
            std::ranges::copy(folding->ascii.substr(0, character.length), target);
        }
        at += character.length;
    }
    return folded;
}

std::string_view trimmed(std::string_view folded) {
    const auto blank = [](char c) { return c == ' ' || c == paddingByte; };
    folded.remove_prefix(std::ranges::find_if_not(folded, blank) - folded.begin());
    folded.remove_suffix(std::ranges::find_if_not(folded.rbegin(), folded.rend(), blank) - folded.rbegin());
    return folded;
}

bool hasWord(std::string_view folded) {
    int letters = 0;
    bool inNumber = false;
    for (const char c : folded) {
        if (!isAscii(c)) {
            return true;
        }
        if (isLatin(c)) {
            if (!inNumber && ++letters == 2) {
                return true;
            }
        } else if (c != paddingByte) {
            inNumber = isDigit(c);
            letters = 0;
        }
    }
    return false;
}

} // namespace stepboard
