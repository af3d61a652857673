#pragma once

#include "ui/export/slide_content.h"

// The pictures of a web page, each of which is drawn for a phone and for a wide screen.
namespace stepboard {

/// A figure, and how it is drawn.
struct PagePicture {
    FigurePtr figure;
    ViewState view;
    QSizeF units;
    double scale = 1; ///< Pixels per unit.
    int minFontSize = metrics::minFontSize;

    /// Returns the viewport of its grid, if it has one.
    std::optional<Viewport> grid() const {
        return figure->viewport({{}, units}, QRectF({}, units).bottomRight(), view);
    }
    QImage draw(const Sheets& sheets) const {
        return sheets.image(*figure, view, units, scale, {minFontSize});
    }
};

/// Returns the slide's picture for a phone. The slide must have one.
PagePicture narrowPictureOf(const SlideContent& content, const Sheets& sheets);
/// Returns it for a wide screen, where it may have words beside it.
PagePicture widePictureOf(const SlideContent& content, const Sheets& sheets, bool isBesideText);
/// Returns the panels other than the code as one picture, or nothing if there are none.
std::optional<PagePicture> panelsPictureOf(const SlideContent& content);

} // namespace stepboard
