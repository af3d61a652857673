#pragma once

#include "engine/core/choices.h"
#include "engine/trace/symbols.h"
#include "ui/figure/canvas.h"

#include <QJsonObject>

// How a problem draws the recorded run of a student's program. All text is in the current language.
namespace stepboard {

/// Where a program's run first departs from the right one.
struct RunDifference {
    int step = 0;
    QJsonObject place{}; ///< The problem's own fields of `firstDifference` in JSON.
    std::function<QString()> text{};
};

/// One run, drawn on the problem's picture beside the right run. It is immutable.
class RunPicture {
public:
    virtual ~RunPicture() = default;

    virtual void paint(Canvas& canvas, const QRectF& area, int step) const = 0;
    /// Returns a sentence on the state after this step, or an empty string if the step is of no interest.
    virtual QString captionAt(int step) const = 0;
    /// Returns the steps that end the problem's own units, such as seconds, in increasing order.
    virtual std::vector<int> moments() const = 0;
    /// Returns the name of the timeline that goes by those units, as in "By second".
    virtual QString momentsName() const = 0;
    /// Returns the first difference. It has none if the program answers the input rightly.
    virtual std::optional<RunDifference> difference() const = 0;
};

/// One way to read a program's variables as the problem's state.
class RunReading {
public:
    virtual ~RunReading() = default;

    /// Returns a phrase that names the variables and says how they are read.
    virtual QString label() const = 0;
    /// Returns the names of the variables for each role that was found, such as `head`.
    virtual QJsonObject roles() const = 0;
    /// Returns the picture of a run, or null if this run does not have the variables.
    virtual std::shared_ptr<const RunPicture> pictureOf(const RecordedRun& run,
                                                        const Method& rules) const = 0;
};

using RunReadings = Readings<std::shared_ptr<const RunReading>>;

/// Wraps each of the engine's readings in the class `Wrapper`.
template <typename Wrapper, typename Reading>
RunReadings wrapReadings(const Readings<Reading>& found) {
    RunReadings wrapped{.isSure = found.isSure};
    for (const Reading& reading : found.all) {
        wrapped.all.push_back(std::make_shared<Wrapper>(reading));
    }
    return wrapped;
}

/// Removes the two titles from the top of `area`, draws them, and returns the halves below: the right run's
/// and then the program's.
std::array<QRectF, 2> paintRunTitles(Canvas& canvas, QRectF area, const QString& ownTitle);

} // namespace stepboard
