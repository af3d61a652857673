#pragma once

#include "ui/problems/coin/model.h"
#include "ui/scene/exercises.h"

namespace stepboard::coin {

std::unique_ptr<const Exercises> makeExercises(ModelPtr model);

} // namespace stepboard::coin
