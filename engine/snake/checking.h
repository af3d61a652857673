#pragma once

#include "engine/check/checking.h"

namespace stepboard::snake {

const Checking& checking();

} // namespace stepboard::snake
