#pragma once

#include "engine/core/problem.h"
#include "engine/snake/input.h"

namespace stepboard::snake {

/// Returns the generators. Their size is the side of the board. Up to the judge's largest board, every input
/// is within the judge's limits.
std::span<const Generator> generators();

} // namespace stepboard::snake
