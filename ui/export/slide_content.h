#pragma once

#include "ui/export/sheets.h"

namespace stepboard {

/// A sheet split into text and pictures, for the formats that lay these out themselves (HTML and PowerPoint).
/// Any field may be empty.
struct SlideContent {
    QString title{};
    bool isCover = false;
    QString answer{};
    QString note{};                          ///< Above the picture.
    QString banner{};                        ///< Below the note.
    std::span<const TextBlock> textBlocks{}; ///< The visible text. Valid as long as the sheet is.
    std::optional<Ballot> ballot{};
    QString caption{};

    FigurePtr picture{};
    /// Whether `picture` is the whole page, text included. Ink that is anchored to the page needs that
    /// layout.
    bool isWholePage = false;
    QString description{};       ///< The picture's alternative text.
    std::vector<Panel> panels{}; ///< The code listings, and the panels below them.
    ViewState view{};            ///< The view to draw `picture` and `panels` with.
};

/// The margin that a figure needs in an image of its own, since strokes along its edge lie half outside its
/// area.
inline constexpr QMarginsF figurePadding{2, 2, 2, 2};
/// Returns the figure with that margin around it.
FigurePtr withPadding(FigurePtr figure);
/// Returns all the text that the figure draws in an area of `units`, for a screen reader.
QString textDrawnBy(const Figure& figure, const ViewState& view, QSizeF units);

/// Splits a sheet into its text and pictures. It works from the sheet's `slideParts`, so these must be filled
/// in, as `sheetOf` does. The result points into the sheet's text, so keep the sheet alive.
SlideContent slideContentOf(const Sheet& sheet);

} // namespace stepboard
