#pragma once

#include "engine/input/source.h"

#include <string_view>

namespace stepboard {

/// Appends the tokens of text from `foldToAscii` that starts at byte `offset` of the source. Spaces, commas,
/// semicolons, bars, quotes and parentheses separate tokens; a minus sign or a full stop never does. A comma
/// that groups digits, as in `1,000`, makes the whole number one `Junk` token.
void appendTokens(std::string_view folded, int offset, PackedTokens& tokens);

/// Returns one `Junk` token that covers all of `text`, up to 65,535 bytes, so that a message can quote it.
/// `offset` is the byte of the source at which `text` starts.
Token wholeToken(std::string_view text, int offset);

} // namespace stepboard
