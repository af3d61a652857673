#pragma once

#include "ui/figure/figure.h"

#include <QTransform>

#include <array>

namespace stepboard {

/// Maps a teacher's pen strokes to and from a page in its current layout. All points are in figure units.
class InkSurface {
public:
    InkSurface(const Figure& page, const QRectF& area, const ViewState& view);

    /// Returns the anchor for a stroke that starts at `point`: the grid on or near it, or else the page.
    InkStroke::Anchor anchorAt(QPointF point) const;
    /// Appends `point` to the stroke, converted to the coordinates of the stroke's anchor.
    void addPoint(InkStroke& stroke, QPointF point) const;
    /// Returns whether an eraser that moves along `sweep` touches the stroke.
    bool isHitByEraser(const InkStroke& stroke, const QLineF& sweep) const;
    void paint(Canvas& canvas, const InkStroke& stroke) const;

private:
    /// The coordinate system of one anchor.
    struct Frame {
        QTransform toPage;
        QRectF plot;
        bool isZoomed = false;
    };

    const Frame& frameOf(InkStroke::Anchor anchor) const { return frames_[static_cast<int>(anchor)]; }
    QPainterPath pathOf(const InkStroke& stroke) const;

    std::array<Frame, 3> frames_;
};

/// Returns a figure that draws `page` and then the view's pen strokes on top.
FigurePtr withInk(FigurePtr page);

QColor colourOf(const Theme& theme, InkStroke::Colour colour);

} // namespace stepboard
