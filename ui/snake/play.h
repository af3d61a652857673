#pragma once

#include "ui/scene/classroom.h"
#include "ui/snake/model.h"

namespace stepboard::snake {

std::unique_ptr<Playground> makePlayground(const ModelPtr& model, const ViewState& view);

} // namespace stepboard::snake
