#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/model.h"

namespace stepboard::card {

/// Returns a chart of how many states each algorithm handles, against the number of cards used from the top
/// of this input's piles.
FigurePtr costChart(ModelPtr model);
/// Returns a sentence with the state counts for the whole input, or a notice while they are being counted.
QString costCaption(const Model& model);

} // namespace stepboard::card
