#pragma once

#include "ui/scene/scene.h"

namespace stepboard {

/// Returns a figure that shows several steps on one page, each with its caption. `steps` must not be empty.
/// Everything but the step comes from the view that it is painted with, except that there is no legend, and
/// the selection is dropped unless the scene `keepsSelection`.
FigurePtr makeStoryboard(ScenePtr scene, std::vector<Step> steps, QString title);

} // namespace stepboard
