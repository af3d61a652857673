#include "ui/widgets/present/pen.h"

namespace stepboard {

PenDrag::PenDrag(SceneDocument& document, Presentation::Switches switches, const InkSurface& surface,
                 QPointF start)
    : document_(document), surface_(surface), last_(start), ink_(document.ink()) {
    if (switches.pointer == Presentation::Pointer::Pen) {
        stroke_ = {.anchor = surface.anchorAt(start), .colour = switches.penColour};
    } else if (switches.pointer == Presentation::Pointer::Highlighter) {
        stroke_ = {InkStroke::Tip::Highlighter, surface.anchorAt(start)};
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
