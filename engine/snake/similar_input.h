#pragma once

#include "engine/core/random.h"
#include "engine/snake/rules.h"

namespace stepboard::snake {

/// Returns a random game on the same board that is as much work to trace by hand: as many apples and turns,
/// as many of them eaten and made, the same kind of crash, and a duration within a sixth. Returns nothing if
/// the search fails.
std::optional<Input> similarInput(const Input& input, Rules rules, Random& random);

} // namespace stepboard::snake
