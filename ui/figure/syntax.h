#pragma once

#include "ui/figure/text_style.h"
#include "ui/figure/theme.h"

// Finds the keywords, literals and comments in code, to colour them.
namespace stepboard {

/// The languages whose code is coloured. `None` is for text that is no code, or in any other language.
enum class Syntax : std::uint8_t { None, Cpp, Java, Python };

/// Returns the syntax of a language, given its name or a file's extension, such as `python` or `py`.
Syntax syntaxNamed(const QString& name);
/// Returns the likeliest syntax of code whose language is not stated: C++ if a statement ends in a semicolon,
/// and otherwise Python.
Syntax guessSyntax(const QString& code);

/// Splits code of any number of lines into monospaced runs. Together they hold the whole text, in order.
TextRuns highlightCode(const QString& code, Syntax syntax);
QColor colourOf(const Theme& theme, CodeToken token);

} // namespace stepboard
