#pragma once

#include "ui/problems/coin/model.h"
#include "ui/scene/scene.h"

namespace stepboard::coin {

ScenePtr makeScene(ModelPtr model);

/// Returns the program in this language with these margins, or with a question mark for each.
Listing listingWith(const QString& language, std::optional<Margins> margins);

} // namespace stepboard::coin
