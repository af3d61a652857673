#pragma once

#include "ui/problems/card/walkthrough.h"
#include "ui/scene/scene.h"

namespace stepboard::card {

/// Returns a panel with the cards that remain in the state `cell`.
Panel pilesPanel(const Model& model, Cell cell);
/// Returns a panel with the three moves from `cell` and the score of each. `cell` should be the walkthrough's
/// `focus`, from which the scores come.
Panel movesPanel(const Walkthrough& walkthrough, Cell cell);
/// Returns the "State" panel with these rows.
Panel statePanel(std::vector<NameValueTable::Row> rows);

} // namespace stepboard::card
