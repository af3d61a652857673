#pragma once

#include "ui/figure/canvas.h"

// The margins of a page, and its title.
namespace stepboard {

enum class PageStyle : std::uint8_t {
    Plain, ///< An input's page, which gives its picture all the space that it can.
    Slide, ///< It has wider margins, and a larger title with an accent below it.
    Cover, ///< It has a very large title, with its text below that and its picture beside them.
};

inline constexpr double titleHeight = 40;
/// The margin of a printed page, which keeps clear of what a printer cannot reach.
inline constexpr double paperMargin = 62;
/// The width of the stripe along the left edge of a cover.
inline constexpr double coverStripeWidth = 20;

/// Returns the page's rectangle without its margins.
QRectF withinMargins(const QRectF& page, PageStyle style);
/// Removes a strip of this height, and a gap below it, from the top of `rest`. Returns the strip.
QRectF takeTop(QRectF& rest, double height);
/// Removes a strip of this height from the bottom of `rest`, with no gap. Returns the strip.
QRectF takeBottom(QRectF& rest, double height);
/// Removes the title, with its accent, from the top of `rest`. Returns the rectangle of the title's text.
QRectF takeTitle(QRectF& rest, PageStyle style);

/// Returns the font size of a title that is short enough.
int titleFontSize(PageStyle style);
/// Returns the rectangle of the accent below a title.
QRectF accentBelow(const QRectF& title, PageStyle style);
/// Draws a page title, left-aligned in `rect`, and its accent. A long title is wrapped in a smaller font.
void paintTitle(Canvas& canvas, const QRectF& rect, const QString& title, PageStyle style = PageStyle::Plain);

} // namespace stepboard
