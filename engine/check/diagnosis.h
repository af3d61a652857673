#pragma once

#include "engine/check/trials.h"

namespace stepboard {

/// Runs the program on more inputs, within the budget of `trials`, and returns the ids of the known mistakes
/// that reproduce all its answers, at least 12 of them wrong. There are several ids only if no input
/// distinguishes them. If no single mistake fits, it returns one of `Checking::combinations`, or none.
std::vector<std::string> diagnoseWrongAnswer(Trials& trials);

/// Returns the ids of the known mistakes that explain why a program passes small inputs but runs out of time
/// or stack on a large one. It does not run the program.
std::vector<std::string> diagnoseResourceLimit(const Trials& trials, const Trial& failure);

} // namespace stepboard
