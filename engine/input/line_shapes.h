#pragma once

#include <string>
#include <string_view>

// Functions that recognise what people write between lines of data. All take folded text (characters.h).
namespace stepboard {

/// Overwrites the `left =` of `left = [1, 2]` with spaces.
void blankListNames(std::string& line);

struct CodeAndComment {
    std::string_view code;
    std::string_view comment;
    bool hasComment = false;
};

/// Splits a line into code and comment at the first `#`, `//` or `<-`.
CodeAndComment splitComment(std::string_view line);

/// Returns whether a line with digits and no word is still not data: a numbered separator (`--- 2 ---`), a
/// case number (`2)`), a date, or a limit (`1 <= N <= 10`).
bool isNonDataLine(std::string_view line);

/// Returns whether a line starts with two numbers. Directly below data, it is data even if words follow.
bool startsWithNumbers(std::string_view line);

} // namespace stepboard
