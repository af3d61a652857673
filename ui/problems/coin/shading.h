#pragma once

#include "ui/figure/cell_layer.h"
#include "ui/figure/legend.h"
#include "ui/problems/coin/model.h"

// The colours of the chart's cells under each overlay, and what they mean.
namespace stepboard::coin {

QColor colourOf(const Theme& theme, Ending ending);

/// Returns the function that colours the chart's cells for the view's overlay. `model` must outlive it.
CellLayer::Shader shaderOf(const Model& model, const Theme& theme, const ViewState& view);
Legend shadingLegend(const Model& model, Overlay overlay);

/// Formats a probability, given as its natural logarithm. The result is a percentage, or below 0.001 % the
/// probability itself (not a percentage) in scientific notation. Minus infinity gives "0".
QString probabilityText(double logProbability);

} // namespace stepboard::coin
