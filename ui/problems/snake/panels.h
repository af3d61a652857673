#pragma once

#include "ui/problems/snake/model.h"
#include "ui/scene/scene.h"

namespace stepboard::snake {

/// Returns the panels for the body's deque and the snake's state.
std::vector<Panel> panelsOf(const ModelPtr& model, const ViewState& view);
/// Returns the list of the input's turns. If `showsFuture`, it also says which are never reached. Activating
/// a row moves the view to the step of that turn.
ItemList turnList(const ModelPtr& model, const ViewState& view, bool showsFuture);
/// Returns the tags of the listing's lines that run at this point of the game.
QStringList codeTagsOf(const Solution& game, const Snapshot& snapshot);

} // namespace stepboard::snake
