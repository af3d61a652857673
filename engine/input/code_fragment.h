#pragma once

#include "engine/core/diagnostic.h"

#include <optional>

namespace stepboard {

/// A comment, string literal or fenced block, in the syntax of any language that our users write.
struct CodeFragment {
    enum class Kind : std::uint8_t {
        LineComment,
        Quoted, ///< On one line.
        Block,  ///< A block comment, a string of many lines, or a fence.
    };

    Kind kind = Kind::Block;
    Span whole;
    Span body; ///< Without its delimiters.
};

/// Returns the first fragment that starts at or after `from`. One that is never closed runs to the end of its
/// line, or for a block to the end of the text.
std::optional<CodeFragment> nextCodeFragment(std::string_view text, int from);

} // namespace stepboard
