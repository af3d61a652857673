#pragma once

#include "ui/figure/table_layout.h"

// Decides where the blocks of a slide's text go, and how they are split into pages.
namespace stepboard {

/// The space between the frame of a code block and its text.
inline constexpr double codePadding = 12;
/// The font size of a text that takes several pages.
inline constexpr int fontSizeOfPages = 20;

struct PlacedBlock {
    QRectF rect; ///< Relative to the top-left corner of the area.
    int size = 0;
    TextLines lines{};
    TableLayout table{};
};

struct TextLayout {
    QSizeF area;
    int size = 0; ///< The font size of ordinary paragraphs.
    std::vector<PlacedBlock> blocks{};
    double height = 0;
};

/// Lays blocks out in the largest font, up to `largestSize`, at which all of them fit. In a wide area, a
/// single picture before or after the words goes beside them.
TextLayout layOutText(const std::vector<TextBlock>& blocks, QSizeF area, int largestSize);

/// Returns the blocks of each page. There is one page if everything fits this area in a small font.
/// Otherwise the pages are filled at `fontSizeOfPages`, and a long block continues on the next page.
std::vector<std::vector<TextBlock>> splitIntoPages(const std::vector<TextBlock>& blocks, QSizeF area);

/// Returns the width of a list item's marker. Each digit after the first adds to the indent.
double markerWidth(const TextBlock& block, int size);

} // namespace stepboard
