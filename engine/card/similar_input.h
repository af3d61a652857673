#pragma once

#include "engine/card/input.h"
#include "engine/core/random.h"

namespace stepboard::card {

/// Returns random piles whose table is as much work to fill by hand: numbers of the same size, about as many
/// cells in which the card may be taken, and as many cards taken in a best game. Use it only for small piles.
Input similarInput(const Input& input, Random& random);

} // namespace stepboard::card
