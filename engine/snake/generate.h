#pragma once

#include "engine/core/problem.h"
#include "engine/snake/input.h"

namespace stepboard::snake {

/// The size is the board's. Up to the judge's largest board, every input keeps to the judge's limits.
std::span<const Generator> generators();

} // namespace stepboard::snake
