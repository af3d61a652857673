#pragma once

#include "engine/core/diagnostic.h"

#include <string_view>
#include <vector>

namespace stepboard {

/// A part of a text that is small enough for an editor to lay out quickly. Qt needs seconds for a million
/// lines.
struct TextChunk {
    Span span;
    int firstLine = 1;
};

/// Splits a text into one or more chunks of at most 2,000 lines and about 24 KiB. A chunk ends at the end of
/// a line. A very long line is cut after a space, tab or comma if one is near the limit, and otherwise
/// between two characters.
std::vector<TextChunk> chunksOf(std::string_view text);

} // namespace stepboard
