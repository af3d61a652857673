#pragma once

#include "engine/input/source.h"

#include <string_view>

namespace stepboard {

/// Appends the tokens of folded text that starts at byte `offset` of the source. Spaces, commas, semicolons,
/// bars, quotes and parentheses separate tokens; a minus sign or a full stop never does.
void appendTokens(std::string_view folded, int offset, PackedTokens& tokens);

/// Returns one token that covers all of `text`, so that a message can quote it.
Token wholeToken(std::string_view text, int offset);

} // namespace stepboard
