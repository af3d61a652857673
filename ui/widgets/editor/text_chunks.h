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

/// Splits a text into one or more chunks. A chunk ends at the end of a line or, in a very long line, at a
/// space.
std::vector<TextChunk> chunksOf(std::string_view text);

} // namespace stepboard
