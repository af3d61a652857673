#pragma once

#include "ui/problems/card/model.h"
#include "ui/scene/exercises.h"

namespace stepboard::card {

std::unique_ptr<const Exercises> makeExercises(ModelPtr model);

} // namespace stepboard::card
