#pragma once

#include <cstdint>
#include <string_view>

namespace stepboard {

/// The label at the start of a line, as in `Sample output 2`, `ans: 21`, `-> 21` or `입력: 3 1 2`.
struct Label {
    enum class Kind : std::uint8_t {
        None,
        Input,
        Output,     ///< A number after it is more likely the heading's number: `Output 2`.
        AnswerWord, ///< A number after it is more likely the answer: `ans 21`.
    };

    Kind kind = Kind::None;
    int ordinal = 0;           ///< The first number in the label, or 0.
    std::string_view values{}; ///< What follows the label, as a part of the line. May be empty.
    bool hasColon = false;     ///< A colon, an equals sign or an arrow comes before `values`.
};

/// Returns the label of a folded line (characters.h). Its kind is `None` if the line has no label, but the
/// other fields may be set even then. Except in an `Input` label, `values` leaves out a remark in parentheses
/// and a final full stop.
Label labelOf(std::string_view folded);

/// Returns whether the line is the "Copy" button that some web pages put between a heading and its sample.
bool isCopyButton(std::string_view folded);

/// The kinds of heading on a problem's web page.
enum class WebPageHeading : std::uint8_t {
    None,
    Statement, ///< `Problem`, `문제`.
    Other,     ///< `Hint`, `서브태스크`.
    Sample,    ///< `Sample Input 1`, `예제 입력`, `Example 2`.
};
WebPageHeading webPageHeadingOf(std::string_view folded);

} // namespace stepboard
