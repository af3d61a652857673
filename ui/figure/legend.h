#pragma once

#include "ui/figure/canvas.h"
#include "ui/figure/viewport.h"

#include <vector>

namespace stepboard {

/// Explains a figure's colours and symbols, with an optional colour scale and a list of entries.
struct Legend {
    struct Entry {
        QString label;
        /// Draws the sample in a small square. An entry without this function is shown as a wrapped sentence.
        std::function<void(Canvas&, const QRectF&)> paint{};
        /// Says whether the figure draws this symbol at the current zoom; empty means always. A hidden entry
        /// keeps its space, so that zooming does not change the layout.
        std::function<bool(const Viewport&)> isDrawn{};
    };
    /// A colour gradient, with the labels of its two ends.
    struct Scale {
        QString title;
        QString low;
        QString high;
        bool warm = false; ///< Orange instead of blue.
    };
    std::optional<Scale> scale{};
    std::vector<Entry> entries{};

    bool empty() const { return !scale && entries.empty(); }
    /// Returns a copy without the entries whose `isDrawn` is false for this viewport. With no viewport, all
    /// stay. The copy may be smaller, so measure the unfiltered legend for the layout, and paint the copy.
    Legend filteredFor(const std::optional<Viewport>& viewport) const;
    /// Adds the entries of `other` whose labels are new, and its scale if this has none. Sentences go last.
    void merge(const Legend& other);

    /// Returns the size of the legend as one column. Figures use a column beside the picture if there is
    /// space, and otherwise rows below it.
    QSizeF columnSize() const;
    /// Returns the height of the legend when it is wrapped into rows of this width.
    double rowsHeight(double width) const;
    void paintColumn(Canvas& canvas, const QRectF& area) const;
    void paintRows(Canvas& canvas, const QRectF& area) const;
};

/// Returns an entry whose sample is a square in one of the theme's colours.
Legend::Entry swatchEntry(QString label, std::function<QColor(const Theme&)> colour);

/// Returns an entry whose sample is a short line.
Legend::Entry lineEntry(QString label, std::function<QPen(const Theme&)> pen);

/// Returns the colour at the low end of a colour scale, and `scaleHigh` the one at its high end. `warm`
/// selects the orange scale instead of the blue one.
QColor scaleLow(const Theme& theme, bool warm);
QColor scaleHigh(const Theme& theme, bool warm);

/// Draws diagonal lines across a rectangle: `/` if `rising`, and otherwise `\`.
void hatch(Canvas& canvas, const QRectF& rect, const QColor& colour, bool rising);

} // namespace stepboard
