#pragma once

#include "engine/check/trials.h"

namespace stepboard {

/// Runs the program on more inputs, and returns the ids of the known mistakes that reproduce all its answers,
/// several of which must be wrong. There is more than one id only if no input distinguishes them. If no
/// single mistake fits, the result is one of `Checking::combinations`, or empty.
std::vector<std::string> diagnoseWrongAnswer(Trials& trials);

/// Returns the ids of the known mistakes that explain why a program passes small inputs but runs out of time
/// or stack on a large one. It does not run the program.
std::vector<std::string> diagnoseResourceLimit(const Trials& trials, const Trial& failure);

} // namespace stepboard
