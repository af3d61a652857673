#pragma once

#include "ui/document/viewer.h"
#include "ui/lesson/slide_sequence.h"
#include "ui/lesson/slide_text.h"

namespace stepboard {

/// A place in a lesson: a slide, counted from 0, and how much of it is shown.
struct LessonPosition {
    int slide = 0;
    SlideStage stage{};

    bool operator==(const LessonPosition&) const = default;
};

/// Keeps track of where a lesson stands, and works out where Next and Previous lead. It changes nothing but
/// itself. Its `byItem` parameters say whether a slide's text is revealed item by item, or page by page.
class SlideCursor {
public:
    /// `viewer` is the one that shows the current slide. Both must outlive the cursor.
    SlideCursor(const Lesson& lesson, const Viewer& viewer) : lesson_(lesson), viewer_(viewer) {}

    int index() const { return target_.slide; }
    /// Returns the current slide, or null if the lesson has none.
    const Slide* slide() const { return lesson_.slides.empty() ? nullptr : &lesson_.slides[index()]; }
    /// Stores the position, without checking it and without changing the viewer. If the lesson has slides,
    /// the position's slide must exist.
    void moveTo(const LessonPosition& position) { target_ = position; }
    /// Follows the current slide to another index, and keeps how much of it is shown.
    void setIndex(int index) { target_.slide = index; }

    /// Returns the start of a slide, or of the nearest one that exists.
    LessonPosition startOf(int index) const;
    /// Returns the current position. Its step and whether it is revealed are read from the viewer.
    LessonPosition position(bool byItem) const;
    /// Returns the next position for 1 and the previous for −1, or none at the ends of the lesson.
    std::optional<LessonPosition> neighbour(int direction, bool byItem) const;

    // These need a current slide.
    /// Returns the order in which the slide unfolds, with the real lengths of its text and timeline.
    SlideSequence sequence(bool byItem) const;
    /// Returns the activity that the slide has at this point.
    Activity::Plan planAt(const SlideStage& stage, const SlideSequence& order) const;
    /// Returns the part of the slide's text that is shown now, with the vote below it.
    SideTextPtr sideText(bool byItem) const;
    const SlideText& slideText() const;

private:
    const Lesson& lesson_;
    const Viewer& viewer_;
    LessonPosition target_;
    mutable std::optional<SlideText> slideText_;
};

} // namespace stepboard
