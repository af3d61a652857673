#pragma once

#include "engine/core/problem.h"

namespace stepboard::card {

const Problem& problem();

} // namespace stepboard::card
