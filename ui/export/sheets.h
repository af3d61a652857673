#pragma once

#include "ui/base/outcome.h"
#include "ui/scene/classroom.h"
#include "ui/scene/framed_scene.h"

#include <QImage>

namespace stepboard {

/// What a page is made of, for the formats in which its words stay text.
struct Makings {
    ScenePtr scene{}; ///< Null for a page of words.
    Heading heading{};
    int slide = 0; ///< The sheets of one slide follow each other.
    QString speakerNotes{};
    std::optional<Question> question{}; ///< Once it is posed.
    QString why{};                      ///< Of a slide's own vote.
    bool isRevealed = false;
    bool hasMoreText = false; ///< The slide's text goes on in the next sheet.
};

/// One picture, page or frame.
struct Sheet {
    FigurePtr figure;
    ViewState view;
    int centiseconds = 0; ///< How long a film shows it.
    QStringList notes{};  ///< How it differs from what was asked for.
    Makings makings{};
};

Sheet sheetOf(Makings makings, ViewState view);

/// What an export holds. Sheets are made one at a time, as they are written.
struct Sheets {
    int count = 1;
    std::function<Sheet(int index, const Progress&)> make;
    QSize size;
    const Theme* theme = &lightTheme();
    bool transparent = false;
    bool isA4 = false;  ///< A PDF then has real A4 pages, whatever `size` is in pixels.
    QString language{}; ///< Empty for the program's.
    QString title{};
    QStringList suffixes{}; ///< Added to the name when each sheet is a file of its own.
    int firstKey = 0;       ///< Unless it is 0, the sheets from this one on go into a file of their own.
    QStringList notes{};    ///< What the user should be told about the result.
    std::function<void(const QStringList&)> onNotes{}; ///< Told a sheet's notes whenever it is made.
    const Progress* progress = nullptr; ///< Once it is cancelled, making or drawing a sheet throws.

    Sheet at(int index) const;
    void paint(QPainter& painter, const Sheet& sheet, Medium medium) const;
    /// Null if there is not memory enough.
    QImage image(const Sheet& sheet) const;
    /// A piece of a sheet, with `scale` pixels for each of its `units`.
    QImage image(const Figure& figure, const ViewState& view, QSizeF units, double scale) const;
    Sheets slice(int first, int length) const;
};

} // namespace stepboard
