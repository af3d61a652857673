#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/model.h"

namespace stepboard::card {

/// Returns the picture that the view selects: the table, tree, piles or cost chart, or two side by side. If
/// the model has a `mistakenGame` and the view is not concealed, it is always the correct table beside the
/// wrong one.
FigurePtr figureOf(const ModelPtr& model, const ViewState& view);

} // namespace stepboard::card
