#pragma once

#include "engine/core/problem.h"

namespace stepboard::snake {

const Problem& problem();

} // namespace stepboard::snake
