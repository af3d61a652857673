#include "ui/widgets/present/pen.h"

namespace stepboard {

PenDrag::PenDrag(SceneDocument& document, Presentation::Pointer pointer, const InkSurface& surface,
                 QPointF start)
    : document_(document), surface_(surface), last_(start), ink_(document.ink()) {
    if (pointer != Presentation::Pointer::Eraser) {
        stroke_ = {pointer == Presentation::Pointer::Pen ? InkStroke::Tip::Pen : InkStroke::Tip::Highlighter,
                   surface.anchorAt(start)};
    }
    moveTo(start);
}

void PenDrag::moveTo(QPointF point) {
    constexpr double shortestSegment = 2;
    const QLineF sweep(last_, point);
    if (hasChanged_ && sweep.length() < shortestSegment) {
        return;
    }
    last_ = point;
    if (stroke_) {
        surface_.addPoint(*stroke_, point);
        document_.setInk(ink_ + Ink{*stroke_}, std::exchange(hasChanged_, true));
    } else if (ink_.removeIf([&](const InkStroke& each) { return surface_.isHitByEraser(each, sweep); }) >
               0) {
        document_.setInk(ink_, std::exchange(hasChanged_, true));
    }
}

} // namespace stepboard
