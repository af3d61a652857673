#pragma once

#include "ui/scene/classroom.h"
#include "ui/snake/model.h"

namespace stepboard::snake {

std::unique_ptr<const Classroom> makeClassroom(ModelPtr model);

} // namespace stepboard::snake
