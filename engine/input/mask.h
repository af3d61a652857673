#pragma once

#include "engine/core/diagnostic.h"

#include <string>

// Masking removes the container (container.h) by overwriting it with the bytes below, so that every character
// of a case keeps its offset.
namespace stepboard {

/// Marks skipped text, which ends a case.
inline constexpr char hiddenByte = '\x1d';
/// Marks the delimiters of a block. It ends a case too, but may come between a heading and its answer.
inline constexpr char fenceByte = '\x1c';
/// Marks a `\n` in a string literal. It starts a new line, which keeps the same line number.
inline constexpr char escapedNewlineByte = '\x1e';

/// Fills the span with one byte, but keeps line ends.
void overwrite(std::string& text, Span span, char with);
/// Copies `with` over the text from `offset` on, but keeps line ends.
void overwrite(std::string& text, int offset, std::string_view with);

/// Returns whether the data is shaped like a case: a count, and then rows. With `orTiny`, a case on one line,
/// or one with no row of two values, counts too.
bool couldBeCase(std::string_view masked, bool orTiny);

} // namespace stepboard
