#pragma once

#include "engine/snake/traced_game.h"

#include <span>

namespace stepboard::snake {

/// Returns the inputs on which to record a program in order to find its snake. In each, the head turns both
/// ways and passes no cell twice, and no two variables are likely to move alike by chance. One game ends at a
/// side wall and one at the top, so that half of the next cell and half of the present one do not pass for
/// the head.
std::vector<Input> probeInputs();

/// Finds the variables that are the snake, by comparing the program's runs on `probeInputs` with the right
/// games. Names play no part.
Readings<SnakeReading> findSnake(std::span<const RecordedRun> runs, Rules rules);

} // namespace stepboard::snake
