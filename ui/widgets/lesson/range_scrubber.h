#pragma once

#include "ui/document/lesson_document.h"
#include "ui/widgets/editor/scrubber.h"

namespace stepboard {

/// The timeline of a lesson, with two handles for the steps at which the current slide starts and ends. The
/// knob between them only previews a step.
class RangeScrubber : public Scrubber {
public:
    enum class Handle : std::uint8_t { First, Last };

    explicit RangeScrubber(LessonDocument& lesson);

    /// Returns the centre of a handle, or none if the slide has no steps.
    std::optional<QPointF> positionOf(Handle handle) const;

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    Step length() const override;
    void paintOnBar(Canvas& canvas, QPointF knob) const override;

private:
    struct Drag {
        Handle handle;
        double offset; ///< From the step's position to the pointer.
        SlideSteps steps;
    };

    std::optional<SlideSteps> shownSteps() const { return drag_ ? drag_->steps : lesson_.steps(); }
    std::optional<Handle> handleAt(QPointF position) const;

    LessonDocument& lesson_;
    std::optional<Drag> drag_;
};

} // namespace stepboard
