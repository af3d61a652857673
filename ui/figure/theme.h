#pragma once

#include <QColor>
#include <QString>

#include <span>

namespace stepboard {

/// One hue of the Okabe-Ito palette, which is safe for colour-blind viewers, in three strengths.
struct Hue {
    QColor soft;   ///< For fills. Text in `foreground` is readable on it.
    QColor full;   ///< For lines and symbols.
    QColor strong; ///< For text. It is readable on `background` and on `panel`.
};

/// A named set of colours for figures and the controls around them.
struct Theme {
    QString id;
    QColor background;    ///< Behind a figure.
    QColor panel;         ///< Behind the controls around it.
    QColor faint;         ///< The darker squares of a board, and cells that hold nothing of interest.
    QColor border;        ///< Light borders.
    QColor neutral;       ///< A fill with no hue.
    QColor muted;         ///< Secondary text.
    QColor foreground;    ///< Text and strong outlines.
    QColor highlight;     ///< Behind the current item, such as the running line of code.
    QColor pathHighlight; ///< A broad path drawn behind the numbers in cells.
    Hue blue;
    Hue orange;
    Hue green;
    Hue red;
    QColor purple;   ///< For ink. No figure uses it.
    QColor coolPeak; ///< The high ends of the two colour scales. `foreground` is readable on them.
    QColor warmPeak;

    bool isDark() const { return background.lightness() < foreground.lightness(); }
};

/// Returns all themes: light, dark and print.
std::span<const Theme> themes();
/// Returns the theme with this id, or null if there is none.
const Theme* findTheme(const QString& id);
inline const Theme& lightTheme() {
    return themes().front();
}

/// Interpolates between two colours: `fraction` 0 gives `from`, and 1 gives `to`. The result is opaque.
QColor mix(const QColor& from, const QColor& to, double fraction);

/// Font sizes and spacing, in figure units. `figureScale` converts those to pixels.
namespace metrics {
inline constexpr int titleSize = 30;
inline constexpr int captionSize = 22;
inline constexpr int answerSize = 20;
/// A fortieth of a page's height: the smallest size that is readable from the back of a classroom.
inline constexpr int labelSize = 18;
/// This size and the next are for what is read from close up: widgets, and the small print of worksheets and
/// storyboards.
inline constexpr int bodySize = 15;
inline constexpr int smallSize = 13;
/// The limit for shrinking text and the numbers in cells, except while presenting.
inline constexpr int minFontSize = 10;
inline constexpr double lineHeight = 1.35; ///< A multiple of the font size.

inline constexpr double pageMargin = 28;
inline constexpr double gap = 12;
/// The corner radius of rounded boxes.
inline constexpr double radius = 6;
/// The greatest height to which a grid's cell is fitted or zoomed, unless `GridShape::maxZoom` sets another
/// zoom limit.
inline constexpr double maxCellSize = 150;
} // namespace metrics

} // namespace stepboard
