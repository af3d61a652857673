#pragma once

#include "engine/core/problem.h"

namespace stepboard::coin {

const Problem& problem();

} // namespace stepboard::coin
