#include "ui/widgets/editor/figure_pointer.h"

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
// These are fractions of the page's width.
constexpr double edge = 0.1;
constexpr double shortestSwipe = 0.06;

} // namespace

bool FigurePointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(mouse);
        return true;
    case QEvent::MouseMove:
        move(mouse);
        return true;
    case QEvent::MouseButtonRelease:
        release(mouse);
        return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<const QWheelEvent*>(event);
        const double notches = wheel->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        figure_.zoomAt(std::pow(zoomPerNotch, notches), wheel->position());
        return true;
    }
    case QEvent::Leave:
        setPosition(std::nullopt);
        return false;
    default:
        return false;
    }
}

void FigurePointer::setPosition(std::optional<QPointF> position) {
    position_ = position;
    if (switches().spotlight) {
        figure_.update();
    }
}

void FigurePointer::centreOnMinimap(QPointF position) {
    if (const Pick pick = figure_.pickAt(position); pick.part == Pick::Part::Minimap) {
        document_.setCamera({document_.view().camera.zoom, centreOf(pick.cell)});
    }
}

void FigurePointer::press(const QMouseEvent* event) {
    pressed_ = event->position();
    const Pick pick = figure_.pickAt(pressed_);
    const bool isLeft = event->button() == Qt::LeftButton;
    drag_ = Drag::Undecided;
    if (isLeft && switches().usesInk() && document_.hasPage() && !figure_.isCovered()) {
        drag_ = Drag::None;
        pen_.emplace(document_, switches(), InkSurface(*figure_.page(), figure_.area(), figure_.shownView()),
                     pressed_ / figure_.scale());
    } else if (pick.part == Pick::Part::Minimap) {
        drag_ = Drag::Minimap;
        centreOnMinimap(pressed_);
    } else if (isLeft && pick.part == Pick::Part::Cell && figure_.tool() && figure_.tool()->takesDrags()) {
        drag_ = Drag::Tool;
        figure_.tool()->click(pick);
    }
}

void FigurePointer::move(const QMouseEvent* event) {
    const QPointF position = event->position();
    setPosition(position);
    if (event->buttons() == Qt::NoButton) {
        drag_ = Drag::None;
        if (!switches().usesInk()) {
            const Pick pick = figure_.pickAt(position);
            const bool isButton = pick.part == Pick::Part::BannerLink ||
                                  pick.part == Pick::Part::AnswerBadge || pick.isOnVote();
            figure_.setCursor(isButton ? Qt::PointingHandCursor : Qt::ArrowCursor);
        }
        if (QToolTip::isVisible()) {
            QToolTip::showText(event->globalPosition().toPoint(), plainTooltip(figure_.tooltipAt(position)),
                               &figure_);
        }
        return;
    }
    if (drag_ == Drag::Undecided && (position - pressed_).manhattanLength() >=
                                        QApplication::startDragDistance() * (isPresented() ? 2 : 1)) {
        const auto viewport = figure_.viewportAt(pressed_);
        const bool pans = viewport && viewport->isZoomed() &&
                          (!isPresented() || viewport->plot().contains(pressed_ / figure_.scale()));
        drag_ = pans ? Drag::Camera : Drag::Swipe;
    }
    if (pen_) {
        pen_->moveTo(position / figure_.scale());
    } else if (drag_ == Drag::Minimap) {
        centreOnMinimap(position);
    } else if (drag_ == Drag::Tool && figure_.tool()) {
        figure_.tool()->drag(figure_.pickAt(position));
    } else if (const auto viewport = drag_ == Drag::Camera ? figure_.viewportAt(pressed_) : std::nullopt) {
        figure_.setCursor(Qt::ClosedHandCursor);
        document_.setCamera(
            viewport->panned((position - std::exchange(pressed_, position)) / figure_.scale()));
    }
}

void FigurePointer::release(const QMouseEvent* event) {
    figure_.setCursor(switches().usesInk() ? Qt::CrossCursor : Qt::ArrowCursor);
    pen_.reset();
    const Drag drag = std::exchange(drag_, Drag::None);
    const QPointF moved = event->position() - pressed_;
    if (drag == Drag::Undecided) {
        tap(event->position(), event->button());
    } else if (drag == Drag::Swipe && isPresented() &&
               std::abs(moved.x()) >
                   std::max(shortestSwipe * figure_.pageSize().width(), std::abs(moved.y()))) {
        presentation_.advance(document_, moved.x() < 0 ? 1 : -1);
    }
}

void FigurePointer::tap(QPointF position, Qt::MouseButton button) {
    const Pick pick = figure_.pickAt(position);
    const double across = position.x() / figure_.pageSize().width();
    const bool isOnEdge = (across < edge || across > 1 - edge) && !pick.isOnGrid() && !pick.isOnVote();
    const bool isForTool =
        figure_.tool() && !figure_.isCovered() &&
        (switches().pointer == Pointer::Select || (figure_.tool()->takesTap(pick) && !isOnEdge));
    if (button != Qt::LeftButton) {
        if (isPresented()) {
            presentation_.advance(document_, -1);
        }
    } else if (pick.part == Pick::Part::BannerLink) {
        document_.viewer().changeView(document_.scene()->effectiveBanner(document_.view())->onLinkClicked);
    } else if (pick.part == Pick::Part::AnswerBadge) {
        document_.viewer().toggleAnswer();
    } else if (isForTool && document_.hasPage()) {
        figure_.tool()->click(pick);
    } else if (isPresented()) {
        presentation_.advance(document_, across < edge ? -1 : 1);
    }
}

} // namespace stepboard
