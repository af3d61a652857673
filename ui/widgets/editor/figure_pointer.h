#pragma once

#include "ui/widgets/present/pen.h"

class QMouseEvent;

namespace stepboard {

class FigureView;

/// An event filter that turns the mouse on a `FigureView`, or a finger, into taps, drags, swipes, strokes of
/// the pen and zooming.
class FigurePointer : public QObject {
public:
    FigurePointer(FigureView& figure, SceneDocument& document, Presentation& presentation)
        : figure_(figure), document_(document), presentation_(presentation) {}

    /// Returns the pointer's position in the view's pixels, or none while it is outside the view.
    const std::optional<QPointF>& position() const { return position_; }
    /// Ends the stroke that is being drawn, if there is one.
    void endStroke() { pen_.reset(); }

private:
    enum class Drag : std::uint8_t { None, Undecided, Camera, Minimap, Tool, Swipe };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void press(const QMouseEvent* event);
    void move(const QMouseEvent* event);
    void release(const QMouseEvent* event);
    void tap(QPointF position, Qt::MouseButton button);
    void centreOnMinimap(QPointF position);
    void setPosition(std::optional<QPointF> position);
    Presentation::Switches switches() const { return presentation_.switchesFor(document_); }
    bool isPresented() const { return presentation_.document() == &document_; }

    FigureView& figure_;
    SceneDocument& document_;
    Presentation& presentation_;
    std::optional<PenDrag> pen_;
    Drag drag_ = Drag::None;
    QPointF pressed_;
    std::optional<QPointF> position_;
};

} // namespace stepboard
