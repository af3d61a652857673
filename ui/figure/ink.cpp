#include "ui/figure/ink.h"

namespace stepboard {
namespace {

using Anchor = InkStroke::Anchor;

/// A stroke that circles a cell at the edge starts outside the grid, so this margin counts as the grid.
constexpr QMarginsF nearGrid(24, 24, 24, 24);
constexpr double eraserWidth = 26;

class Inked final : public WrappedFigure {
public:
    using WrappedFigure::WrappedFigure;

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        WrappedFigure::paint(canvas, area, view);
        if (!view.ink.isEmpty()) {
            const InkSurface surface(inner(), area, view);
            for (const InkStroke& each : view.ink) {
                surface.paint(canvas, each);
            }
        }
    }
};

} // namespace

InkSurface::InkSurface(const Figure& page, const QRectF& area, const ViewState& view) {
    frames_[0] = {QTransform::fromScale(area.width(), area.height()), area};
    for (const int side : {1, 2}) {
        if (const auto grid = page.viewport(area, side == 1 ? area.topLeft() : area.bottomRight(), view)) {
            const QPointF origin = grid->map(QPointF());
            const QPointF cell = grid->map(QPointF(1, 1)) - origin;
            // A picture that is not a real grid zooms only horizontally.
            const QTransform toPage =
                grid->shape().maxZoom
                    ? QTransform(cell.x(), 0, 0, grid->plot().height(), origin.x(), grid->plot().top())
                    : QTransform(cell.x(), 0, 0, cell.y(), origin.x(), origin.y());
            frames_[side] = {toPage, grid->plot(), grid->isZoomed()};
        }
    }
}

Anchor InkSurface::anchorAt(QPointF point) const {
    for (const Anchor anchor : {Anchor::FirstGrid, Anchor::SecondGrid}) {
        if (const QRectF plot = frameOf(anchor).plot; plot.isValid() && (plot + nearGrid).contains(point)) {
            return anchor;
        }
    }
    return Anchor::Page;
}

void InkSurface::addPoint(InkStroke& stroke, QPointF point) const {
    stroke.points << frameOf(stroke.anchor).toPage.inverted().map(point);
}

/// Returns the stroke as a smooth curve through the midpoints of its segments.
QPainterPath InkSurface::pathOf(const InkStroke& stroke) const {
    const Frame& frame = frameOf(stroke.anchor);
    if (stroke.points.isEmpty() || !frame.plot.isValid()) {
        return {};
    }
    const QPolygonF points = frame.toPage.map(stroke.points);
    QPainterPath path(points.front());
    for (int at = 1; at + 1 < countOf(points); ++at) {
        path.quadTo(points[at], (points[at] + points[at + 1]) / 2);
    }
    path.lineTo(points.back() + QPointF(0.01, 0)); // A tap leaves a dot.
    return path;
}

bool InkSurface::isHitByEraser(const InkStroke& stroke, const QLineF& sweep) const {
    QPainterPath swept(sweep.p1());
    swept.lineTo(sweep.p2() + QPointF(0.01, 0));
    const auto outline = [](const QPainterPath& path, double width) {
        return QPainterPathStroker(stepboard::roundPen(Qt::black, width)).createStroke(path);
    };
    const QPainterPath eraser = outline(swept, eraserWidth);
    const QPainterPath path = pathOf(stroke);
    return (path.controlPointRect() + nearGrid).intersects(eraser.controlPointRect()) &&
           outline(path, 2).intersects(eraser);
}

void InkSurface::paint(Canvas& canvas, const InkStroke& stroke) const {
    const Frame& frame = frameOf(stroke.anchor);
    const Canvas::Clip clip(canvas, frame.isZoomed ? frame.plot + nearGrid : frames_[0].plot);
    QColor marker = canvas.theme().orange.full;
    marker.setAlphaF(0.35F);
    canvas.shape(pathOf(stroke), Qt::NoBrush,
                 stroke.tip == InkStroke::Tip::Pen
                     ? stepboard::roundPen(colourOf(canvas.theme(), stroke.colour), 4)
                     : stepboard::roundPen(marker, 26));
}

QColor colourOf(const Theme& theme, InkStroke::Colour colour) {
    return std::array{theme.red.full, theme.purple, theme.blue.full,
                      theme.foreground}[static_cast<int>(colour)];
}

FigurePtr withInk(FigurePtr page) {
    return std::make_shared<Inked>(std::move(page));
}

} // namespace stepboard
