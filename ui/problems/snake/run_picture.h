#pragma once

#include "engine/snake/traced_game.h"
#include "ui/scene/run_picture.h"

namespace stepboard::snake {

/// Returns readings whose pictures show a program's snake beside the right one.
RunReadings runReadingsOf(const Readings<SnakeReading>& found);

} // namespace stepboard::snake
