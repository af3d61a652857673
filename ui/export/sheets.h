#pragma once

#include "ui/base/outcome.h"
#include "ui/scene/exercises.h"
#include "ui/scene/framed_scene.h"

#include <QImage>

namespace stepboard {

/// A row of buttons on a web page, each of which leads to a variant of the slide.
struct ChoiceRow {
    struct Choice {
        QString label;
        int variant = -1; ///< −1 if the button is disabled.
    };

    QString title; ///< Empty for the moves of a game.
    std::vector<Choice> choices{};
};

/// One of the states that a student can put a slide in, by a setting or by a move in its game.
struct SlideVariant {
    int index = 0; ///< The slide starts in variant 0. The sheets of one variant are consecutive.
    std::vector<ChoiceRow> rows{};
    std::optional<Cell> finalCell{}; ///< The cell on which a finished game is marked for later games.
};

/// The parts that a sheet's page was built from. HTML and PowerPoint need them to keep text as text.
struct SlideParts {
    ScenePtr scene{}; ///< Null for a page that has only text.
    PageText pageText{};
    int slideIndex = 0; ///< From 0. The sheets of one slide are consecutive.
    QString speakerNotes{};
    std::optional<Question> question{}; ///< Set once the question is shown.
    bool isRevealed = false;            ///< Whether the answer is shown.
    bool hasMoreText = false;           ///< The slide's text goes on in the next sheet.
    SlideVariant variant{};
};

/// One drawn surface of an export: an image, a PDF page, a slide or an animation frame.
struct Sheet {
    FigurePtr figure;
    ViewState view;
    int centiseconds = 0; ///< How long an animation shows it.
    QStringList notes{};  ///< Tell the user how it differs from what was asked for.
    SlideParts slideParts{};
};

/// Returns a sheet whose figure is the complete page built from these parts.
Sheet sheetOf(SlideParts parts, ViewState view);

/// The content and settings of an export. Each sheet is made only when it is needed, so a long export takes
/// little memory.
struct Sheets {
    int count = 1;
    std::function<Sheet(int index, const Progress&)> makeSheet;
    QSize size; ///< In pixels.
    /// Where the whole page lies, if `size` shows only a part of it.
    std::optional<QRect> uncroppedPage{};
    const Theme* theme = &lightTheme();
    bool transparent = false;
    bool isA4 = false; ///< A PDF then has real A4 pages, whatever `size` is in pixels.
    bool isOneSided =
        false; ///< A printer starts with two-sided printing off, since the pages go to different people.
    QString language{}; ///< Empty for the program's language.
    QString title{};
    QStringList fileSuffixes{}; ///< One per sheet, added to the name when each sheet is its own file.
    int firstAnswerKey = 0;     ///< The sheets from this index on are answer keys, saved apart. 0 for none.
    QStringList notes{};        ///< What the user should be told about the result.
    std::function<void(const QStringList&)> onNotes{}; ///< Gets a sheet's notes each time it is made.
    const Progress* progress = nullptr; ///< Once it is cancelled, making or drawing a sheet throws.

    /// Makes the sheet with this index, in the export's language.
    Sheet at(int index) const;
    /// Draws a sheet with the export's size, theme and language.
    void paint(QPainter& painter, const Sheet& sheet, Medium medium) const;
    /// Draws a sheet into a new image. Returns a null image if there is not enough memory.
    QImage image(const Sheet& sheet) const;
    /// Draws one figure into a new image, `units` large, at `scale` pixels per unit, in the export's theme
    /// and language. The image is opaque even if `transparent` is set. Unlike the overload above, it throws
    /// `std::bad_alloc` if there is not enough memory.
    QImage image(const Figure& figure, const ViewState& view, QSizeF units, double scale,
                 TextOptions text = {}) const;
    /// Returns the same export with only `length` sheets, starting at index `first`. `fileSuffixes` and
    /// `firstAnswerKey` are copied unchanged, so they still describe the whole export.
    Sheets slice(int first, int length) const;
};

} // namespace stepboard
