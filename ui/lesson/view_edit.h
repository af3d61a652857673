#pragma once

#include "ui/lesson/lesson.h"

// Stores changes to what a slide's figure shows. `scene` is the slide's own.
namespace stepboard {

/// Stores in a slide what differs between two views of its scene. Settings and layers are always taken from
/// `after`, and `parts` never. Moving along the timeline is only looking, and is not stored. A change to
/// another timeline drops the slide's range of steps. Returns `camera` if a run of such changes should be
/// undone as one, and otherwise an empty string.
QString applyViewEdit(Slide& slide, const Scene& scene, const ViewState& before, const ViewState& after);

/// The steps that a slide goes through. If it stays at one step, `first` and `last` are equal.
struct SlideSteps {
    Step first = 0;
    Step last = 0;
    Track track{};
};

SlideSteps stepsOf(const Slide& slide, const Scene& scene);
/// Makes the slide go from `first` to `last`, or stay at `first` if `last` is no greater.
void setSteps(Slide& slide, const Scene& scene, Step first, Step last);

} // namespace stepboard
