#pragma once

#include "ui/scene/scene.h"
#include "ui/snake/model.h"

namespace stepboard::snake {

ScenePtr makeScene(ModelPtr model);

} // namespace stepboard::snake
