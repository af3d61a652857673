#pragma once

#include "ui/problems/snake/model.h"
#include "ui/scene/exercises.h"

namespace stepboard::snake {

std::unique_ptr<const Exercises> makeExercises(ModelPtr model);

} // namespace stepboard::snake
