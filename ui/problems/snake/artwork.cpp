#include "ui/problems/snake/artwork.h"

namespace stepboard::snake {

QColor bodyColour(const Theme& theme, double fraction) {
    return mix(mix(theme.green.soft, theme.green.full, 0.2), theme.green.full, fraction);
}

QPointF unitVectorOf(Direction heading) {
    const Cell step = ahead({0, 0}, heading);
    return {static_cast<double>(step.column), static_cast<double>(step.row)};
}

void paintHead(Canvas& canvas, QPointF centre, double unit, Direction heading) {
    const Theme& theme = canvas.theme();
    const double radius = 0.39 * unit;
    const QPointF forward = unitVectorOf(heading) * radius;
    const QPointF sideways(-forward.y(), forward.x());
    canvas.disc(centre, radius, theme.green.strong,
                unit < 30 ? roundPen(theme.background, 1.2) : QPen(Qt::NoPen));
    for (const double side : {-1.0, 1.0}) {
        const QPointF eye = centre + forward * 0.34 + sideways * 0.42 * side;
        canvas.disc(eye, radius * 0.27, QColor(Qt::white));
        canvas.disc(eye + forward * 0.09, radius * 0.14, QColor(Qt::black));
    }
}

void paintApple(Canvas& canvas, QPointF centre, double unit) {
    const Theme& theme = canvas.theme();
    if (unit < 16) {
        canvas.disc(centre, std::max(2.8, unit * 0.36), theme.red.full);
        return;
    }
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * unit; };
    QPainterPath leaf(at(0.02, -0.25));
    leaf.quadTo(at(0.05, -0.4), at(0.2, -0.37));
    leaf.quadTo(at(0.16, -0.23), at(0.02, -0.25));
    QPainterPath fruit(at(0, -0.16));
    fruit.cubicTo(at(0.4, -0.38), at(0.36, 0.42), at(0, 0.28));
    fruit.cubicTo(at(-0.36, 0.42), at(-0.4, -0.38), at(0, -0.16));
    canvas.line(at(0, -0.14), at(-0.03, -0.32), roundPen(theme.green.strong, unit * 0.04));
    canvas.shape(leaf, theme.green.full);
    // In black it would look like a bomb, and could not be written on.
    const bool isGrey = theme.red.full.saturation() == 0;
    canvas.shape(fruit, isGrey ? theme.faint : theme.red.full,
                 isGrey ? roundPen(theme.foreground, unit * 0.025) : QPen(Qt::NoPen));
    canvas.disc(at(-0.12, -0.04), 0.045 * unit, mix(isGrey ? theme.faint : theme.red.full, Qt::white, 0.55));
}

void paintCrash(Canvas& canvas, QPointF centre, double reach) {
    const Theme& theme = canvas.theme();
    canvas.disc(centre, reach, theme.background, roundPen(theme.red.full, reach / 7));
    canvas.cross(centre, reach * 0.4, roundPen(theme.red.full, reach / 4));
}

void paintTurn(Canvas& canvas, QPointF centre, double size, Side side) {
    const Theme& theme = canvas.theme();
    const QRectF badge(centre - QPointF(size, size) / 2, QSizeF(size, size));
    canvas.box(badge, theme.blue.strong, size / 4);
    canvas.text(badge, QString(letterOf(side)), {qRound(size * 0.75), theme.background, FontFace::Bold});
}

} // namespace stepboard::snake
