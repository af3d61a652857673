#pragma once

#include "ui/export/office/package.h"
#include "ui/figure/text_layout.h"

#include <span>

// The text on a slide. Lengths and font sizes are in figure units; a slide is 720 units high. The addresses
// of links are added to `links`.
namespace stepboard::office {

/// Converts figure units to English Metric Units (EMU), in which Office stores lengths.
int emuOf(double units);
/// Converts a font size in figure units to hundredths of a point. It is made a little smaller where the
/// reader's font for the run is wider than ours.
int centipointsOf(int size, const TextRun& run = {});
/// Returns an `a:solidFill` element. `colour` names a colour of the PowerPoint theme, such as `accent1`, and
/// not one of Stepboard's `Theme`.
XmlElement solidFill(const char* colour);

/// How plain text looks. What is 0 or null is inherited from its placeholder.
struct PlainStyle {
    int size = 0;
    const char* alignment = nullptr; ///< `l` or `ctr`.
    const char* colour = nullptr;    ///< A name for `solidFill`.
    FontFace face = FontFace::Regular;
};

/// Returns a paragraph for each line of plain text.
XmlElements paragraphsOf(const QString& text, const PlainStyle& style = {});
/// Returns the largest font size, up to `style`'s, at which the text fits an area.
int sizeThatFits(const QString& text, TextStyle style, QSizeF area);
/// Returns a paragraph for each block, with its bullet or number, spaced as it is `placed`. `left` is where
/// their shape begins, in the coordinates of `placed`. The blocks must be no pictures or tables.
XmlElements paragraphsOf(std::span<const TextBlock> blocks, std::span<const PlacedBlock> placed, double left,
                         Relationships& links);
/// Returns the `a:tbl` element of a table.
XmlElement tableOf(const TextTable& table, const TableLayout& layout, int size, Relationships& links);

} // namespace stepboard::office
