#pragma once

#include "ui/scene/scene.h"

namespace stepboard {

/// Returns a figure that shows several steps on one page, each with its caption. Everything but the step
/// comes from the view that it is painted with.
FigurePtr makeStoryboard(ScenePtr scene, std::vector<Step> steps, QString title);

} // namespace stepboard
