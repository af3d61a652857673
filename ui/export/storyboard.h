#pragma once

#include "ui/scene/scene.h"

namespace stepboard {

/// Several steps on one page, each with its caption. The view gives all but the step.
FigurePtr storyboard(ScenePtr scene, std::vector<Step> steps, QString title);

} // namespace stepboard
