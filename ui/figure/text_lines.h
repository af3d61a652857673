#pragma once

#include "ui/figure/canvas.h"

// Measures, breaks and draws text that is made of runs.
namespace stepboard {

/// The runs of each line of a text.
using TextLines = std::vector<TextRuns>;

/// Splits runs at their line breaks, which are dropped. The result has at least one line.
TextLines splitAtLineBreaks(const TextRuns& runs);
/// Wraps a text of any length to `width`, in time proportional to its length. Each line keeps the space or
/// line break at which it ends.
TextLines wrapAll(const TextRuns& runs, int size, double width);
/// Returns the width of one line, without the spaces at its end.
double lineWidth(const TextRuns& line, int size);
/// Returns the width of the text's longest line, if it is not wrapped.
double unwrappedWidth(const TextRuns& runs, int size);

struct LineStyle {
    int size = 0;
    QColor colour{};
    QColor codeColour{}; ///< For monospaced text that is no keyword, literal or comment.
    Qt::Alignment alignment = Qt::AlignLeft;
};
/// Draws one line, centred vertically in `row`.
void paintLine(Canvas& canvas, const QRectF& row, const TextRuns& line, const LineStyle& style);
/// Draws lines one below the other, centred vertically in `rect`.
void paintLines(Canvas& canvas, const QRectF& rect, std::span<const TextRuns> lines, const LineStyle& style);

} // namespace stepboard
