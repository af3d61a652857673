#pragma once

#include "engine/check/checking.h"

namespace stepboard::coin {

const Checking& checking();

} // namespace stepboard::coin
