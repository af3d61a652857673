#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/coin/model.h"

namespace stepboard::coin {

/// Returns the figure with a row above it that states K, and M and N of the pictured `score` if there is one.
/// With `layers::terms`, it also states that score's `gap` and `left`.
FigurePtr withTerms(FigurePtr figure, int rounds, std::optional<Score> score);

} // namespace stepboard::coin
