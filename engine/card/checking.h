#pragma once

#include "engine/check/checking.h"

namespace stepboard::card {

const Checking& checking();

} // namespace stepboard::card
