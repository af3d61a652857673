#pragma once

#include "engine/core/problem.h"

namespace stepboard::card {

/// Returns the generators. Their size is the number of cards in a pile. Up to the judge's largest size, every
/// input is within the judge's limits.
std::span<const Generator> generators();

} // namespace stepboard::card
