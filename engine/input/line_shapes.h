#pragma once

#include <string>
#include <string_view>

// Recognisers for the wrappers that people put around data. All take folded text (characters.h).
namespace stepboard {

/// Follows code fences, docstrings and block comments from line to line.
class Fences {
public:
    struct Found {
        bool before = false; ///< A fence stood at the start of the line.
        bool after = false;  ///< A fence stood at its end.
        bool inside = false; ///< What is left of the line is within a fence.
    };

    /// Overwrites the line's fence marks, and a block comment's leading star, with spaces.
    Found strip(std::string& line);

private:
    std::string_view closer_;
};

/// Overwrites `/* remarks */` and `<!-- remarks -->` that have words, and the `>` of a quoted line, with
/// spaces.
void blankInlineRemarks(std::string& line);

/// Overwrites the `left =` of `left = [1, 2]` with spaces.
void blankListNames(std::string& line);

struct Commented {
    std::string_view code;
    std::string_view comment;
    bool hasComment = false;
};

/// Splits at the first `#`, `//` or `<-`.
Commented splitComment(std::string_view line);

/// Whether a line with digits and no word is still no data: a numbered rule (`--- 2 ---`), a case's
/// number (`2)`), a date, or a limit (`1 <= N <= 10`).
bool isWordlessText(std::string_view line);

/// Whether a line starts with two numbers. Directly below data, it is data even if words follow.
bool startsWithNumbers(std::string_view line);

/// Whether a line has the punctuation of a program.
bool looksLikeCode(std::string_view line);

} // namespace stepboard
