// The half of `FigureView` that follows the mouse, and a finger, which Qt reports as one.
#include "ui/base/text.h"
#include "ui/widgets/editor/figure_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace stepboard {
namespace {

using Pointer = Presentation::Pointer;

constexpr double zoomPerNotch = 1.3;
// As shares of the page's width.
constexpr double edge = 0.1;
constexpr double shortestSwipe = 0.06;

} // namespace

void FigureView::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    const Pick pick = pickAt(pressed_);
    const bool isLeft = event->button() == Qt::LeftButton;
    drag_ = Drag::Undecided;
    if (isLeft && switches().inks() && document_.hasPage() && !isCovered()) {
        drag_ = Drag::None;
        pen_.emplace(document_, switches().pointer, InkSurface(*page(), area(), shownView()),
                     pressed_ / scale());
    } else if (pick.part == Pick::Part::Minimap) {
        drag_ = Drag::Minimap;
        centreOnMinimap(pressed_);
    } else if (isLeft && pick.part == Pick::Part::Cell && tool_ && tool_->takesDrags()) {
        drag_ = Drag::Tool;
        tool_->click(pick);
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (switches().spotlight) {
        update();
    }
    if (event->buttons() == Qt::NoButton) {
        drag_ = Drag::None;
        if (!switches().inks()) {
            const Pick::Part part = pickAt(*pointer_).part;
            const bool isButton =
                part == Pick::Part::Link || part == Pick::Part::Badge || part == Pick::Part::Option;
            setCursor(isButton ? Qt::PointingHandCursor : Qt::ArrowCursor);
        }
        if (QToolTip::isVisible()) {
            QToolTip::showText(event->globalPosition().toPoint(), plainTooltip(tooltipAt(*pointer_)), this);
        }
        return;
    }
    if (drag_ == Drag::Undecided && (*pointer_ - pressed_).manhattanLength() >=
                                        QApplication::startDragDistance() * (isPresented() ? 2 : 1)) {
        const auto viewport = viewportAt(pressed_);
        const bool pans = viewport && viewport->isZoomed() &&
                          (!isPresented() || viewport->plot().contains(pressed_ / scale()));
        drag_ = pans ? Drag::Camera : Drag::Swipe;
    }
    if (pen_) {
        pen_->moveTo(*pointer_ / scale());
    } else if (drag_ == Drag::Minimap) {
        centreOnMinimap(*pointer_);
    } else if (drag_ == Drag::Tool && tool_) {
        tool_->drag(pickAt(*pointer_));
    } else if (const auto viewport = drag_ == Drag::Camera ? viewportAt(pressed_) : std::nullopt) {
        setCursor(Qt::ClosedHandCursor);
        setCamera(viewport->panned((*pointer_ - std::exchange(pressed_, *pointer_)) / scale()));
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    setCursor(switches().inks() ? Qt::CrossCursor : Qt::ArrowCursor);
    pen_.reset();
    const Drag drag = std::exchange(drag_, Drag::None);
    const QPointF moved = event->position() - pressed_;
    if (drag == Drag::Undecided) {
        tap(event->position(), event->button());
    } else if (drag == Drag::Swipe && isPresented() &&
               std::abs(moved.x()) > std::max(shortestSwipe * pageSize().width(), std::abs(moved.y()))) {
        presentation_.advance(document_, moved.x() < 0 ? 1 : -1);
    }
}

void FigureView::tap(QPointF position, Qt::MouseButton button) {
    const Pick pick = pickAt(position);
    const double across = position.x() / pageSize().width();
    const bool isOnEdge =
        (across < edge || across > 1 - edge) && !pick.isOnGrid() && pick.part != Pick::Part::Option;
    const bool isForTool = tool_ && !isCovered() &&
                           (switches().pointer == Pointer::Select || (tool_->keepsTap(pick) && !isOnEdge));
    if (button != Qt::LeftButton) {
        if (isPresented()) {
            presentation_.advance(document_, -1);
        }
    } else if (pick.part == Pick::Part::Link) {
        document_.changeView(document_.scene()->bannerFor(document_.view())->follow);
    } else if (pick.part == Pick::Part::Badge) {
        document_.toggleAnswer();
    } else if (isForTool && document_.hasPage()) {
        tool_->click(pick);
    } else if (isPresented()) {
        presentation_.advance(document_, across < edge ? -1 : 1);
    }
}

void FigureView::wheelEvent(QWheelEvent* event) {
    zoomAt(std::pow(zoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
           event->position());
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    if (switches().spotlight) {
        update();
    }
}

} // namespace stepboard
