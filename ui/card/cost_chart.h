#pragma once

#include "ui/card/model.h"
#include "ui/figure/figure.h"

namespace stepboard::card {

/// The states that each algorithm handles, against the number of cards taken from the top of this input.
FigurePtr costChart(ModelPtr model);

} // namespace stepboard::card
