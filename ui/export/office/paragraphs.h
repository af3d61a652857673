#pragma once

#include "ui/export/office/package.h"
#include "ui/figure/table_layout.h"

#include <span>

// The text on a slide. Lengths and font sizes are in figure units; a slide is 720 units high. The addresses
// of links are added to `links`.
namespace stepboard::office {

/// Converts figure units to English Metric Units (EMU), in which Office stores lengths.
int emuOf(double units);
/// Converts a font size in figure units to hundredths of a point, rounded down to a whole point.
int centipointsOf(int size);
/// Returns an `a:solidFill` element. `colour` names a colour of the PowerPoint theme, such as `accent1`, and
/// not one of Stepboard's `Theme`.
XmlElement solidFill(const char* colour);

/// Returns a paragraph for each line of plain text. A size of 0 is inherited from the placeholder.
XmlElements paragraphsOf(const QString& text, int size = 0);
/// Returns a paragraph for each block, with its bullet or number. The blocks must be no pictures or tables.
XmlElements paragraphsOf(std::span<const TextBlock> blocks, int size, Relationships& links);
/// Returns the `a:tbl` element of a table.
XmlElement tableOf(const TextTable& table, const TableLayout& layout, int size, Relationships& links);

} // namespace stepboard::office
