#pragma once

#include "engine/check/checking.h"

namespace stepboard::snake {

/// Returns what is needed to check a student's program for the snake problem: test inputs, scoring groups,
/// limits and known mistakes. It checks nothing itself.
const Checking& checking();

} // namespace stepboard::snake
