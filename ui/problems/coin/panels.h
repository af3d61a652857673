#pragma once

#include "ui/problems/coin/model.h"
#include "ui/scene/scene.h"

namespace stepboard::coin {

/// Returns the panels for the coins, the formula and the state. The game picture gets only the formula, and a
/// concealed view gets none.
std::vector<Panel> panelsOf(const Model& model, const ViewState& view);
/// Returns the list of the input's queries, with their answers once those may be shown. Activating a row
/// selects its score, centres the camera on it, and moves to the last step, or to step 0 in the game picture.
ItemList queryList(const ModelPtr& model, const ViewState& view);

} // namespace stepboard::coin
