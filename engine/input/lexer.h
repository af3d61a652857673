#pragma once

#include "engine/input/source.h"

#include <string_view>
#include <vector>

namespace stepboard {

struct Lexed {
    std::vector<Line> lines;
    std::vector<Token> tokens;
    std::vector<Range> skipped;
    std::vector<Range> tables;

    /// In rising order.
    void skip(Range numbers);
};

/// Classifies each line once. A line with digits and no word is data even when it is malformed, so that
/// `2 1O 5` is an error and never a title to skip. Every line in the result has at least one token.
Lexed lex(std::string_view text);

} // namespace stepboard
