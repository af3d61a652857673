#pragma once

#include "engine/card/input.h"
#include "engine/check/checking.h"
#include "engine/core/cell.h"

namespace stepboard::card {

const Checking& checking();

/// Returns the cards that remain at `cell`, as an input whose answer is that cell of the table. The shorter
/// pile is padded with cards that never score. This holds only if the left cards are within the judge's
/// limits: a higher one can take the padding.
Input remainingInput(const Input& input, Cell cell);

} // namespace stepboard::card
