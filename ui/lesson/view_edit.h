#pragma once

#include "ui/lesson/lesson.h"

namespace stepboard {

/// Stores in a slide what differs between two views of its scene, and leaves the rest as it is stored. A
/// change to another timeline also drops the slide's range of steps. Returns a name for the kind of change if
/// a run of such changes should be undone as one, as for zooming, and otherwise an empty string.
QString applyViewEdit(Slide& slide, const Scene& scene, const ViewState& before, const ViewState& after);

} // namespace stepboard
