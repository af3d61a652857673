#pragma once

#include "ui/scene/track.h"

namespace stepboard {

struct StepRange {
    Step first = 0;
    Step last = 0;

    Step size() const { return last - first + 1; }
};

struct Thinned {
    std::vector<Step> steps; ///< Rising, with both ends of the range.
    bool keepsEveryEvent = true;
};

/// Every step of the range, or `most` of them: the events first, and the rest spread between those.
Thinned thin(const Track& track, StepRange range, int most);

} // namespace stepboard
