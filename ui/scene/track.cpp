#include "ui/scene/track.h"

namespace stepboard {

std::optional<Step> Track::eventAfter(Step step) const {
    std::optional<Step> first;
    for (const EventSeries& series : events) {
        if (const auto found = series.firstFrom(step + 1); found && *found <= first.value_or(length)) {
            first = found;
        }
    }
    return first;
}

std::optional<Step> Track::eventBefore(Step step) const {
    // The latest step that still has an event between itself and `step` is the one just before that event.
    const auto hasEventBetween = [&](Step from) { return eventAfter(from).value_or(step) < step; };
    if (!hasEventBetween(-1)) {
        return std::nullopt;
    }
    Step has = -1;
    for (Step lacks = step; lacks - has > 1;) {
        const Step middle = has + (lacks - has) / 2;
        (hasEventBetween(middle) ? has : lacks) = middle;
    }
    return has + 1;
}

EventSeries eventAt(Step step, EventSeries::Shape shape, QString name) {
    return {shape, std::move(name),
            [step](Step from) { return from <= step ? std::optional(step) : std::nullopt; }};
}

} // namespace stepboard
