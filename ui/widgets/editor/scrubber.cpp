#include "ui/widgets/editor/scrubber.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace stepboard {
namespace {

using Shape = EventSeries::Shape;

constexpr double knobRadius = 10;
constexpr double inset = knobRadius + 12;
constexpr double markerY = 19;
constexpr double markerSpacing = 11;
constexpr double crowdedPitch = 4;

} // namespace

Scrubber::Scrubber(Player& player) : player_(player) {
    setObjectName("scrubber");
    setAccessibleName(Text::tr("Timeline"));
    setFixedHeight(62);
    setMinimumWidth(60);
}

double Scrubber::xOf(double step) const {
    return inset + (width() - 2 * inset) * step / static_cast<double>(std::max<Step>(1, length()));
}

double Scrubber::stepAt(double x) const {
    return std::clamp((x - inset) / (width() - 2 * inset), 0.0, 1.0) * static_cast<double>(length());
}

std::vector<Scrubber::EventMarker> Scrubber::markersOf(const Track& track) const {
    const double stepsPerPixel = static_cast<double>(track.length) / (width() - 2 * inset);
    const auto steps = [&](double pixels) {
        return std::max<Step>(1, static_cast<Step>(std::ceil(pixels * stepsPerPixel)));
    };
    std::vector<EventMarker> marks;
    for (const EventSeries& series : track.events) {
        const std::size_t first = marks.size();
        int close = 0;
        for (auto step = series.firstFrom(0); step && *step <= track.length;
             step = series.firstFrom(*step + steps(crowdedPitch))) {
            close += marks.size() > first && *step - marks.back().step < steps(markerSpacing) ? 1 : 0;
            marks.push_back({*step, &series, false});
        }
        // Leave out ticks that are so dense that they would merge into a line.
        if (series.shape == Shape::Tick && marks.size() - first > static_cast<std::size_t>(width()) / 8) {
            marks.resize(first);
        }
        for (EventMarker& mark : std::span(marks).subspan(first)) {
            mark.crowded = close > 0;
        }
    }
    return marks;
}

std::optional<Scrubber::EventMarker> Scrubber::markerAt(const Track& track, QPointF position) const {
    const std::vector<EventMarker> marks = markersOf(track);
    const double wanted = stepAt(position.x());
    const auto nearest = std::ranges::min_element(marks, {}, [&](const EventMarker& mark) {
        return std::abs(static_cast<double>(mark.step) - wanted);
    });
    const bool hits = nearest != marks.end() && position.y() < barY - knobRadius &&
                      std::abs(xOf(static_cast<double>(nearest->step)) - position.x()) < markerSpacing;
    return hits ? std::optional(*nearest) : std::nullopt;
}

bool Scrubber::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Track timeline = player_.track();
    const auto mark = markerAt(timeline, help->pos());
    QString text = mark ? mark->series->name : QString();
    if (mark && !hidesSteps_) {
        text = fill("%1 %2: %3", timeline.unit, mark->step, text);
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    Canvas canvas(painter, theme, 1, Medium::Screen);
    canvas.line({inset, barY}, {width() - inset, barY}, roundPen(theme.border, 6));
    const Track timeline = player_.track();
    if (timeline.length == 0) {
        paintOnBar(canvas, {inset, barY});
        return;
    }
    const double pitch = (width() - 2 * inset) / static_cast<double>(timeline.length);
    const std::vector<EventMarker> marks = markersOf(timeline);
    // Letters get a row of their own if they would overlap other markers.
    const bool twoRows = std::ranges::any_of(marks, [&](const EventMarker& a) {
        return a.series->shape == Shape::Letter && std::ranges::any_of(marks, [&](const EventMarker& b) {
                   return b.series != a.series &&
                          std::abs(static_cast<double>(a.step - b.step)) * pitch < markerSpacing + 1;
               });
    });
    for (const EventMarker& mark : marks) {
        const Shape shape = mark.series->shape;
        const double lift = shape == Shape::Letter ? -10 : 5;
        const QPointF at(inset + static_cast<double>(mark.step) * pitch, markerY + (twoRows ? lift : 0));
        if (shape == Shape::Cross) {
            canvas.cross(at, 5, roundPen(theme.red.full, 2.6));
        } else if (shape == Shape::Tick || mark.crowded) {
            painter.fillRect(QRectF(std::round(at.x()) - 1, at.y() - 3, 2, 6),
                             shape == Shape::Dot ? theme.red.full : theme.muted);
        } else if (shape == Shape::Dot) {
            canvas.disc(at, 5, theme.red.full);
        } else {
            canvas.text({at.x() - markerSpacing, at.y(), 2 * markerSpacing, 0},
                        mark.series->letterAt(mark.step),
                        {metrics::smallSize + 1, theme.muted, FontFace::Bold});
        }
    }
    const Position position = player_.position();
    const QPointF now(inset + (static_cast<double>(position.step) + position.fraction) * pitch, barY);
    paintOnBar(canvas, now);
    canvas.disc(now, knobRadius - 1, theme.background, roundPen(theme.blue.full, 3.5));
}

void Scrubber::paintOnBar(Canvas& canvas, QPointF knob) const {
    canvas.line({inset, barY}, knob, roundPen(canvas.theme().blue.full, 6));
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    const Track timeline = player_.track();
    const auto mark = markerAt(timeline, event->position());
    dragging_ = !mark && player_.isEnabled();
    if (mark) {
        player_.seek(mark->step);
    } else {
        mouseMoveEvent(event);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) {
        const double step = stepAt(event->position().x());
        if (player_.track().isAnimated) {
            player_.seek(static_cast<Step>(step), step - std::floor(step));
        } else {
            player_.seek(std::llround(step));
        }
    }
}

void Scrubber::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(dragging_, false)) {
        player_.seek(std::llround(stepAt(event->position().x())));
    }
}

} // namespace stepboard
