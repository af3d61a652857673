#include "ui/problems/card/artwork.h"

namespace stepboard::card {

void paintCard(Canvas& canvas, const QRectF& rect, Pile pile, int number, const CardStyle& style) {
    const Theme& theme = canvas.theme();
    const Hue& hue = pile == Pile::Left ? theme.blue : theme.orange;
    const auto faded = [&](const QColor& colour) {
        return style.opacity < 1 ? mix(style.background, colour, style.opacity) : colour;
    };
    const QPen edge = style.highlighted ? roundPen(faded(theme.foreground), 2.5)
                                        : roundPen(faded(mix(hue.soft, hue.full, 0.3)), 1);
    canvas.box(rect, faded(hue.soft), std::min(metrics::radius, rect.height() / 5), edge);
    const QRectF face = style.numberRect.isNull() ? rect : style.numberRect;
    const double fitting = (face.width() - 4) / digitsWidth(digitCount(number), 1) / 1.07;
    const double comfortable =
        std::max<double>(canvas.minFontSize(), std::min<double>(style.maxFontSize, face.height() * 0.62));
    const int size = static_cast<int>(std::min({comfortable, face.height() * 0.9, fitting}));
    if (const Canvas::Number label{face.center(), number}; size >= canvas.minFontSize()) {
        canvas.numbers({&label, 1}, {size, faded(theme.foreground), FontFace::Bold});
    }
}

QPen otherGamePen(const Theme& theme) {
    return roundPen(theme.red.strong, 3, {2, 2});
}

void paintArrow(Canvas& canvas, QPointF from, QPointF to, ArrowStyle style, double unit) {
    const Theme& theme = canvas.theme();
    const double width = std::clamp(unit / 30, 1.2, 2.4);
    if (style == ArrowStyle::Illegal) {
        canvas.line(from, to, roundPen(theme.muted, width * 0.8, {1, 2.5}));
        canvas.disc((from + to) / 2, width * 3.6, theme.background, roundPen(theme.muted, 1));
        canvas.cross((from + to) / 2, width * 1.5, roundPen(theme.foreground, width * 0.8));
    } else if (style == ArrowStyle::Undecided) {
        canvas.arrow(from, to, roundPen(theme.blue.strong, width * 1.3, {0.1, 1.9}), width * 4.8);
    } else if (style == ArrowStyle::Best) {
        canvas.arrow(from, to, roundPen(theme.red.strong, width * 1.9), width * 6.2);
    } else {
        canvas.arrow(from, to, roundPen(theme.muted, width * 0.9), width * 4.8);
    }
}

Legend::Entry arrowEntry(const QString& label, ArrowStyle style, bool outwards) {
    const QPointF reach(outwards ? 11 : -11, 0);
    return {label, [=](Canvas& canvas, const QRectF& rect) {
                paintArrow(canvas, rect.center() - reach, rect.center() + reach, style, 50);
            }};
}

void paintMoveArrow(Canvas& canvas, const Viewport& viewport, Cell cell, Move move, ArrowStyle style,
                    bool outwards, QSizeF textSize) {
    const Cell next = cellAfterMove(cell, move);
    const QSizeF size = viewport.cellSize();
    // An arrow stops short of both numbers, but never shrinks to nothing.
    const QPointF clearance((next.column - cell.column) *
                                std::clamp(textSize.width() / 2 + 4, size.width() * 0.2, size.width() * 0.38),
                            (next.row - cell.row) * std::clamp(textSize.height() / 2 + 3, size.height() * 0.2,
                                                               size.height() * 0.3));
    const QPointF near = viewport.map(cell) + clearance;
    const QPointF far = viewport.map(next) - clearance;
    paintArrow(canvas, outwards ? near : far, outwards ? far : near, style, viewport.cellHeight());
}

} // namespace stepboard::card
