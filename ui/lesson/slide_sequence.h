#pragma once

#include "ui/lesson/lesson.h"

namespace stepboard {

/// As a `textStop`, this means the end of the slide's text.
inline constexpr int allItems = std::numeric_limits<int>::max();

/// How far the presenter has advanced within one slide.
struct SlideStage {
    int textStop = allItems; ///< From 1. Counts items if revealed by item, and otherwise text pages.
    Step step = 0;           ///< Unused unless the slide has a range of steps.
    bool isRevealed = false; ///< Whether the answer is shown.

    bool operator==(const SlideStage&) const = default;
};

/// The order in which clicks advance through a slide: its text, then its steps, then the answer to its
/// question or vote.
class SlideSequence {
public:
    /// Creates the sequence of a slide. `items` is the number of stops in its text, and `length` is the last
    /// step of its timeline. Leave them out if they are not known.
    explicit SlideSequence(const Slide& slide, int items = allItems, Step length = lastStep);

    bool hasRange() const { return last_ > first_; }
    SlideStage firstStage() const { return {1, first_, false}; }
    SlideStage lastStage() const { return {textStops_, last_, hasQuestion_}; }
    /// Returns whether the question or vote is visible at this stage. It appears at the end of the range.
    bool showsQuestion(const SlideStage& stage) const {
        return hasQuestion_ && (!hasRange() || stage.step >= last_);
    }

    /// Returns the next stage, or nothing at the slide's end. The given stage may be at any step, since the
    /// teacher can leave the range.
    std::optional<SlideStage> after(SlideStage stage) const;
    /// Returns the previous stage, or nothing at the slide's start.
    std::optional<SlideStage> before(SlideStage stage) const;

    /// Returns the number of steps that clicks stop at, including both ends of the range.
    Step stepStopCount() const { return (last_ - first_ + stride_ - 1) / stride_ + 1; }
    /// Returns the step of one of those stops, counted from 0.
    Step stepAtStop(Step index) const { return std::min(first_ + index * stride_, last_); }

private:
    int textStops_;
    Step first_ = 0;
    Step last_ = 0;
    Step stride_;
    bool hasQuestion_;
};

/// Returns the slide's stored view, moved to the step of that stage.
ViewRequest viewRequestAt(const Slide& slide, const SlideStage& stage);

} // namespace stepboard
