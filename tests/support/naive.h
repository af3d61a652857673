#pragma once

#include "engine/card/input.h"
#include "engine/coin/input.h"
#include "engine/snake/input.h"

#include <map>
#include <set>
#include <vector>

// Solvers that follow the statements word for word and share no logic with the engine.
namespace stepboard::naive {

struct SnakeBoard {
    std::vector<Cell> body; ///< Tail to head.
    std::set<std::pair<int, int>> apples;
};

struct SnakeGame {
    std::vector<SnakeBoard> boards; ///< One for each second survived, from 0.
    bool hitWall = false;
};

SnakeGame playSnake(const snake::Input& input, bool tailFirst);

struct CoinGames {
    std::map<std::pair<int, int>, double> finalChances;
    std::vector<std::set<std::pair<int, int>>> inPlayAfter; ///< Indexed by the number of tosses.
};

bool coinGameStops(int rounds, int m, int n, int tosses);
CoinGames playEveryCoinGame(int rounds);

int bestOfEveryMoveSequence(const card::Input& input, int i = 0, int j = 0);
std::vector<std::vector<int>> cardTable(const card::Input& input);

} // namespace stepboard::naive
