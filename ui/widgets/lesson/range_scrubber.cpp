#include "ui/widgets/lesson/range_scrubber.h"

#include "ui/base/text.h"

#include <QMouseEvent>
#include <QToolTip>

namespace stepboard {
namespace {

/// The handles stand this far outside their steps, which keeps them apart from each other and from the knob.
constexpr double handleOffset = 16;
constexpr QSizeF handleSize(8, 26);

} // namespace

RangeScrubber::RangeScrubber(LessonDocument& lesson) : Scrubber(lesson.viewer().player()), lesson_(lesson) {
    setMouseTracking(true);
    connect(&lesson, &Document::contentChanged, this, [this] {
        drag_.reset();
        update();
    });
}

Step RangeScrubber::length() const {
    const std::optional<SlideSteps> steps = Scrubber::length() > 0 ? std::nullopt : shownSteps();
    return steps ? steps->track.length : Scrubber::length();
}

std::optional<QPointF> RangeScrubber::positionOf(Handle handle) const {
    const std::optional<SlideSteps> steps = shownSteps();
    if (!steps || steps->track.length == 0) {
        return std::nullopt;
    }
    return QPointF(handle == Handle::First ? xOf(static_cast<double>(steps->first)) - handleOffset
                                           : xOf(static_cast<double>(steps->last)) + handleOffset,
                   barY);
}

std::optional<RangeScrubber::Handle> RangeScrubber::handleAt(QPointF position) const {
    for (const Handle handle : {Handle::First, Handle::Last}) {
        const std::optional<QPointF> centre = positionOf(handle);
        if (centre && std::abs(position.x() - centre->x()) <= handleSize.width() &&
            std::abs(position.y() - centre->y()) <= handleSize.height() * 0.6) {
            return handle;
        }
    }
    return std::nullopt;
}

void RangeScrubber::paintOnBar(Canvas& canvas, QPointF knob) const {
    const std::optional<QPointF> first = positionOf(Handle::First);
    const std::optional<QPointF> last = positionOf(Handle::Last);
    if (!first || !last) {
        Scrubber::paintOnBar(canvas, knob);
        return;
    }
    const Theme& theme = canvas.theme();
    QColor band = theme.blue.full;
    band.setAlphaF(0.22F);
    canvas.box({*first - QPointF(0, 10), *last + QPointF(0, 10)}, band);
    for (const QPointF centre : {*first, *last}) {
        QRectF handle({}, handleSize);
        handle.moveCenter(centre);
        canvas.box(handle, theme.blue.strong, 3);
        canvas.line(centre - QPointF(0, 5), centre + QPointF(0, 5), roundPen(theme.background, 1.4));
    }
}

bool RangeScrubber::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    if (const std::optional<Handle> handle = help ? handleAt(help->pos()) : std::nullopt) {
        QToolTip::showText(help->globalPos(),
                           handle == Handle::First ? Text::tr("Drag to the step at which this slide starts")
                                                   : Text::tr("Drag to the step at which this slide ends"),
                           this);
        return true;
    }
    return Scrubber::event(event);
}

void RangeScrubber::mousePressEvent(QMouseEvent* event) {
    const std::optional<Handle> handle = handleAt(event->position());
    if (const std::optional<SlideSteps> steps = lesson_.steps(); handle && steps) {
        const Step step = handle == Handle::First ? steps->first : steps->last;
        drag_ = {*handle, event->position().x() - xOf(static_cast<double>(step)), *steps};
    } else {
        Scrubber::mousePressEvent(event);
    }
}

void RangeScrubber::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        setCursor(handleAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        Scrubber::mouseMoveEvent(event);
        return;
    }
    // A handle pushes the other along.
    const Step step = std::llround(stepAt(event->position().x() - drag_->offset));
    const SlideSteps stored = lesson_.steps().value_or(drag_->steps);
    const bool isFirst = drag_->handle == Handle::First;
    drag_->steps.first = isFirst ? step : std::min(stored.first, step);
    drag_->steps.last = isFirst && stored.last > stored.first ? std::max(stored.last, step) : step;
    if (lesson_.viewer().player().isEnabled()) {
        lesson_.viewer().player().seek(step);
    }
    update();
}

void RangeScrubber::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    const std::optional<SlideSteps> stored = lesson_.steps();
    if (drag && stored && (drag->steps.first != stored->first || drag->steps.last != stored->last)) {
        lesson_.setSteps(drag->steps.first, drag->steps.last);
    }
    Scrubber::mouseReleaseEvent(event);
}

} // namespace stepboard
