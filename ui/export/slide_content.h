#pragma once

#include "ui/export/sheets.h"

namespace stepboard {

/// A sheet split into text and pictures, for the formats that lay these out themselves (HTML and PowerPoint).
/// Any field may be empty.
struct SlideContent {
    QString title{};
    bool isCover = false;
    QString answer{};
    QStringList notes{};                     ///< Lines above the picture.
    std::span<const TextBlock> textBlocks{}; ///< The visible text. Valid as long as the sheet is.
    std::optional<Ballot> ballot{};
    QString caption{};

    FigurePtr picture{};
    /// Whether `picture` is the whole page, text included. Ink that is anchored to the page needs that
    /// layout.
    bool isWholePage = false;
    QString description{}; ///< The picture's alternative text.
    FigurePtr panels{};    ///< The code listing and the panels below it.
    QSizeF panelsSize{};   ///< In figure units.
    QString panelsDescription{};
    ViewState view{}; ///< The view to draw `picture` and `panels` with.
};

/// Splits a sheet into its text and pictures. It works from the sheet's `slideParts`, so these must be filled
/// in, as `sheetOf` does. The result points into the sheet's text, so keep the sheet alive.
SlideContent slideContentOf(const Sheet& sheet);

} // namespace stepboard
