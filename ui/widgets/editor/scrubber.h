#pragma once

#include "ui/document/scene_document.h"

#include <QWidget>

namespace stepboard {

/// The timeline's bar, with its events above it. Steps are 64 bits, which a `QSlider`'s are not.
class Scrubber : public QWidget {
public:
    Scrubber(SceneDocument& document, Player& player);

    double xOf(double step) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Mark {
        Step step;
        const EventSeries* series;
        bool crowded;
    };

    Track track() const;
    double stepAt(double x) const;
    /// As many as there is room for.
    std::vector<Mark> marksOf(const Track& track) const;
    std::optional<Mark> markAt(const Track& track, QPointF position) const;

    SceneDocument& document_;
    Player& player_;
    bool dragging_ = false;
};

} // namespace stepboard
