#pragma once

#include "engine/core/problem.h"

namespace stepboard {

/// Every problem that the engine knows.
Problems problems();

/// By id or by the judge's number. Null if there is none.
const Problem* findProblem(std::string_view name);

} // namespace stepboard
