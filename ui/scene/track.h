#pragma once

#include "engine/core/range.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace stepboard {

/// One kind of event on a timeline. Events are looked up by a function instead of stored in a list, so only
/// those that are drawn cost time.
struct EventSeries {
    enum class Shape : std::uint8_t { Cross, Dot, Letter, Tick };

    Shape shape = Shape::Dot;
    QString name;
    /// Returns the step of the first such event at or after `from`, if there is one.
    std::function<std::optional<Step>(Step from)> firstFrom;
    std::function<QString(Step at)> letterAt{}; ///< Only for `Shape::Letter`.
};

/// A timeline with the steps 0 to `length`, inclusive.
struct Track {
    Step length = 0;
    QString unit;              ///< What a step is called: "second", "toss".
    double stepsPerSecond = 2; ///< At normal speed.
    bool isAnimated = false;   ///< The picture is animated between steps.
    Step initialStep = 0;
    std::vector<EventSeries> events{}; ///< The most important first.
    bool lengthIsAnswer = false;       ///< The length is hidden while the answer is.

    /// Returns the step of the nearest event of any kind strictly after `step`, or nothing if there is none
    /// up to `length`.
    std::optional<Step> eventAfter(Step step) const;
    /// Returns the step of the nearest event of any kind strictly before `step`, or nothing if there is none.
    std::optional<Step> eventBefore(Step step) const;
};

/// Returns a series with a single event.
EventSeries eventAt(Step step, EventSeries::Shape shape, QString name);

} // namespace stepboard
