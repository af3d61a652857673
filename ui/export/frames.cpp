#include "ui/export/frames.h"

#include <set>

namespace stepboard {
namespace {

/// Adds the middle of the widest gap until there are `count`. Gaps end up within a factor of two.
void fillGaps(std::set<Step>& steps, int count) {
    std::set<std::pair<Step, Step>> gaps; // By width, widest first, and then by start.
    for (auto at = steps.begin(); std::next(at) != steps.end(); ++at) {
        gaps.emplace(*at - *std::next(at), *at);
    }
    while (countOf(steps) < count) {
        const auto [negativeWidth, start] = gaps.extract(gaps.begin()).value();
        const Step half = -negativeWidth / 2;
        steps.insert(start + half);
        gaps.emplace(-half, start);
        gaps.emplace(negativeWidth + half, start + half);
    }
}

} // namespace

Thinned thin(const Track& track, StepRange range, int most) {
    const int count = static_cast<int>(std::min<Step>(range.size(), most));
    std::set<Step> steps{range.first, range.last};
    for (auto event = track.eventAfter(range.first); event && *event < range.last && countOf(steps) <= count;
         event = track.eventAfter(*event)) {
        steps.insert(*event);
    }
    const bool eventsFit = countOf(steps) <= count;
    if (!eventsFit) {
        // Evenly spaced, each moved on to an event if there is one before the next.
        steps = {range.first, range.last};
        const auto slot = [&](int index) { return range.first + (range.size() - 1) * index / (count - 1); };
        for (int index = 1; index < count - 1; ++index) {
            const Step event = track.eventAfter(slot(index) - 1).value_or(range.last);
            steps.insert(event < slot(index + 1) ? event : slot(index));
        }
    }
    fillGaps(steps, count);
    return {{steps.begin(), steps.end()}, eventsFit};
}

} // namespace stepboard
