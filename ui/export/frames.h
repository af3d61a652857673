#pragma once

#include "ui/scene/track.h"

namespace stepboard {

/// A range of steps that includes both ends.
struct StepRange {
    Step first = 0;
    Step last = 0;

    Step size() const { return last - first + 1; }
};

/// The steps that were chosen to stand for a range.
struct SampledSteps {
    std::vector<Step> steps; ///< In increasing order, including both ends of the range.
    bool keepsEveryEvent = true;

    /// Returns a message that tells the user how many steps of the range were kept.
    QString note(StepRange range) const;
};

/// Returns every step of the range, or only `maxCount` steps if it has more. Both ends are always kept, so
/// `maxCount` must be at least 2. Steps with events are chosen first, and the rest are spread between them.
SampledSteps sampleSteps(const Track& track, StepRange range, int maxCount);

/// Returns the time needed to read a caption, in hundredths of a second, from 150 to 900. Within those
/// limits, a caption that differs from the one `before` only in its numbers takes half as long.
int readingTime(const QString& caption, const QString& before = {});

} // namespace stepboard
