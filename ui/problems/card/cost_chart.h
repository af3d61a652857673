#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/model.h"

namespace stepboard::card {

/// Returns a chart of how many states the table, memoized recursion and brute force handle, against the
/// number of cards used from the top of this input's piles. While the states are being counted, the screen
/// gets an empty draft, and an export waits.
FigurePtr costChart(ModelPtr model);
/// Returns a sentence with the state counts for the whole input, or a notice while they are being counted. It
/// starts the counting if nothing else has.
QString costCaption(const Model& model);

} // namespace stepboard::card
