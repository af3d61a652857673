#pragma once

#include "engine/core/problem.h"

namespace stepboard {

/// Returns every problem that the engine knows.
Problems problems();

/// Returns the problem with this id or judge number, or null if there is none.
const Problem* findProblem(std::string_view name);

} // namespace stepboard
