#pragma once

#include "engine/card/counts.h"
#include "engine/card/input.h"
#include "engine/core/progress.h"

#include <vector>

namespace stepboard::card {

/// How many states each algorithm handles. `brute` counts every visit to a cell, even one in which a pile is
/// empty. `memo` counts once each cell that a game can reach and in which both piles have cards, and `table`
/// is N × N.
struct Cost {
    Magnitude brute;
    std::int64_t memo = 0;
    std::int64_t table = 0;
};

/// Returns the costs for each pile size: entry n − 1 is for the top n cards of both piles. Brute force
/// handles one state for each path from (0, 0), so its cost is counted in one pass over the table, without
/// running it.
std::vector<Cost> costsByPileSize(const Input& input, const Progress& progress = {});

} // namespace stepboard::card
