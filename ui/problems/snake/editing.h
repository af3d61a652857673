#pragma once

#include "engine/snake/input.h"
#include "ui/scene/scene.h"

namespace stepboard::snake {

/// Returns the ways to edit the input on the board. With a `second`, they set the turn of that second.
/// Without one, as when the timeline is hidden, they change the end of the list of turns.
EditActions editActionsOf(const std::shared_ptr<const Input>& input, std::optional<int> second);

} // namespace stepboard::snake
