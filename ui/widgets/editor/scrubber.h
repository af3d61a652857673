#pragma once

#include "ui/document/player.h"
#include "ui/figure/canvas.h"

#include <QWidget>

namespace stepboard {

/// The timeline's slider, with markers for events above it. It is not a `QSlider`, because steps need 64
/// bits.
class Scrubber : public QWidget {
public:
    /// The owner must call `update` whenever the player's track or position changes.
    explicit Scrubber(Player& player);

    /// Sets whether the tooltips leave out the steps of events, as while the last step is a hidden answer.
    void setHidesSteps(bool hides) { hidesSteps_ = hides; }

    /// Returns the x coordinate of a step, in this widget's pixels.
    double xOf(double step) const;

protected:
    static constexpr double barY = 42;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    /// Returns the last step of the timeline that the bar stands for.
    virtual Step length() const { return player_.track().length; }
    /// Returns the step at an x coordinate, with its fraction.
    double stepAt(double x) const;
    /// Draws what lies on the bar, under the knob at `knob`: by default, the part that has been played.
    virtual void paintOnBar(Canvas& canvas, QPointF knob) const;

private:
    struct EventMarker {
        Step step;
        const EventSeries* series;
        bool crowded; ///< Whether its series is so dense that it is drawn as small ticks.
    };

    /// Returns the markers of the track's events, as many as fit.
    std::vector<EventMarker> markersOf(const Track& track) const;
    std::optional<EventMarker> markerAt(const Track& track, QPointF position) const;

    Player& player_;
    bool dragging_ = false;
    bool hidesSteps_ = false;
};

} // namespace stepboard
