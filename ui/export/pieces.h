#pragma once

#include "ui/export/sheets.h"

namespace stepboard {

/// A sheet taken apart into text and bare pictures, for a format that lays them out itself. Any may be empty.
struct Pieces {
    QString title{};
    QString answer{};
    QStringList notes{};              ///< Above the picture.
    std::span<const Passage> words{}; ///< Those on show. They live as long as the sheet.
    std::optional<Ballot> ballot{};
    QString caption{};

    FigurePtr picture{};
    /// Whether `picture` is the whole page, text included. Ink that is anchored to the page needs that
    /// layout.
    bool isWholePage = false;
    QString description{};
    FigurePtr panels{}; ///< The code and what goes with it.
    QSizeF panelsSize{};
    QString panelsDescription{};
    ViewState view{};
};

Pieces piecesOf(const Sheet& sheet);

} // namespace stepboard
