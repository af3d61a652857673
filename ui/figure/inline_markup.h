#pragma once

#include "ui/figure/text_style.h"

namespace stepboard {

/// An invisible character. Inserted into text that looks like markup, it makes the parser keep that text.
inline constexpr QChar markupBreaker(0x2060);
/// A delimiter that starts or ends bold text anywhere, even where `**` would be read as a power.
inline constexpr QStringView boldAnywhere = u"＊＊";

/// Appends the runs of one line of a slide's text, with its bold text, code, formulas and links. `look` is
/// that of the plain text. The commands that a formula does not know are added to `unknownCommands`.
void appendInline(TextRuns& runs, const QString& line, const TextRun& look, QStringList& unknownCommands);

/// Splits a row of a table into the markup of its cells. A `|` in code or in a formula, or written `\|`,
/// belongs to its cell.
QStringList splitTableRow(const QString& row);

} // namespace stepboard
