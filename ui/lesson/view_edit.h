#pragma once

#include "ui/lesson/lesson.h"

namespace stepboard {

/// Stores in a slide what differs between two views of its scene. Settings and layers are always taken from
/// `after`, and `parts` never. A change to another timeline drops the slide's range of steps. Returns `step`
/// or `camera` if a run of such changes should be undone as one, and otherwise an empty string.
QString applyViewEdit(Slide& slide, const Scene& scene, const ViewState& before, const ViewState& after);

} // namespace stepboard
