#pragma once

#include <string>
#include <string_view>

// Functions that recognise what people write between lines of data. All take folded text (characters.h).
namespace stepboard {

/// Overwrites the name of each bracketed list with spaces, such as the `left =` of `left = [1, 2]` or the
/// `left:` of `left: [1, 2]`.
void blankListNames(std::string& line);

struct CodeAndComment {
    std::string_view code;
    std::string_view comment;
    bool hasComment = false;
};

/// Splits a line at the first `#`, `//` or `<-`. `code` is whatever comes before the mark, usually data, and
/// `comment` is what follows it. Both are trimmed, and point into `line`.
CodeAndComment splitComment(std::string_view line);

/// Returns whether a line with digits and no word is still not data: a numbered separator (`--- 2 ---`), a
/// case number (`2)`), a date, or a limit (`1 <= N <= 10`).
bool isNonDataLine(std::string_view line);

/// Returns whether a line starts with two numbers and goes on after them, as `3 4 apples` does. For `3 4`
/// alone it returns false. Directly below data, such a line is data even if words follow.
bool startsWithNumbers(std::string_view line);

} // namespace stepboard
