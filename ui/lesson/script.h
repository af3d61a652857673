#pragma once

#include "ui/lesson/lesson.h"

namespace stepboard {

inline constexpr int allItems = std::numeric_limits<int>::max();

/// How far a slide has got.
struct Beat {
    int items = allItems; ///< The stop in its words: an item, or a page if they are not revealed by item.
    Step step = 0;        ///< It means nothing unless the slide has a range.
    bool isRevealed = false;

    bool operator==(const Beat&) const = default;
};

/// The one order in which a slide unfolds: its items, then its steps, then the answer to what it asks.
class Script {
public:
    /// `items` is the number of stops in its words, and `length` that of its timeline, where they are known.
    explicit Script(const Slide& slide, int items = allItems, Step length = lastStep);

    bool hasRange() const { return last_ > first_; }
    Beat opening() const { return {1, first_, false}; }
    Beat closing() const { return {items_, last_, asks_}; }
    /// Whether the question or vote is on show. It comes at the end of the range.
    bool poses(const Beat& beat) const { return asks_ && (!hasRange() || beat.step >= last_); }

    /// None at the slide's ends. `beat` may be at any step: the teacher can leave the range.
    std::optional<Beat> after(Beat beat) const;
    std::optional<Beat> before(Beat beat) const;

    /// The steps at which the clicker stops.
    Step stops() const { return (last_ - first_ + stride_ - 1) / stride_ + 1; }
    Step stop(Step index) const { return std::min(first_ + index * stride_, last_); }

private:
    int items_;
    Step first_ = 0;
    Step last_ = 0;
    Step stride_;
    bool asks_;
};

/// The slide's view at that beat.
ViewRequest requestAt(const Slide& slide, const Beat& beat);

} // namespace stepboard
