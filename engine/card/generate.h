#pragma once

#include "engine/core/problem.h"

namespace stepboard::card {

/// The size is a pile's. Up to the judge's most, every input keeps to the judge's limits.
std::span<const Generator> generators();

} // namespace stepboard::card
