#pragma once

#include "ui/scene/problem_ui.h"

namespace stepboard {

using ProblemUis = std::span<const ProblemUi* const>;

/// Returns every problem that the interface can show.
ProblemUis problemUis();
/// Returns the id and name of each problem.
std::vector<Option> problemOptions();
const ProblemUi& uiOf(const Problem& problem);
/// Finds a problem by its id or by the judge's number. Returns null if there is none.
const ProblemUi* findProblemUi(const QString& name);

} // namespace stepboard
