#include "tests/support/naive.h"

#include <algorithm>

namespace stepboard::naive {

SnakeGame playSnake(const snake::Input& input, bool tailFirst) {
    SnakeBoard board{{{1, 1}}, {}};
    for (const Cell apple : input.apples) {
        board.apples.insert({apple.row, apple.column});
    }
    SnakeGame game;
    int down = 0;
    int across = 1;
    for (int second = 1;; ++second) {
        game.boards.push_back(board);
        const Cell head{board.body.back().row + down, board.body.back().column + across};
        game.hitWall = std::min(head.row, head.column) < 1 || std::max(head.row, head.column) > input.size;
        const bool eats = board.apples.erase({head.row, head.column}) == 1;
        if (tailFirst && !eats) {
            board.body.erase(board.body.begin());
        }
        if (game.hitWall || std::ranges::count(board.body, head) > 0) {
            return game;
        }
        board.body.push_back(head);
        if (!tailFirst && !eats) {
            board.body.erase(board.body.begin());
        }
        for (const snake::Turn turn : input.turns) {
            if (turn.second == second) {
                std::swap(down, across);
                (turn.side == snake::Side::Right ? across : down) *= -1;
            }
        }
    }
}

bool coinGameStops(int rounds, int m, int n, int tosses) {
    int hers = 0;
    int his = 0;
    for (int toss = tosses + 1; toss <= 2 * rounds; ++toss) {
        ++(toss % 2 == 1 ? hers : his);
    }
    return hers + his == 0 || m + hers < n || n + his < m;
}

CoinGames playEveryCoinGame(int rounds) {
    CoinGames games;
    std::map<std::pair<int, int>, double> now{{{0, 0}, 1.0}};
    for (int tosses = 0; tosses <= 2 * rounds; ++tosses) {
        std::map<std::pair<int, int>, double> next;
        games.inPlayAfter.emplace_back();
        for (const auto& [score, chance] : now) {
            const auto [m, n] = score;
            if (coinGameStops(rounds, m, n, tosses)) {
                games.finalChances[score] += chance;
            } else {
                games.inPlayAfter.back().insert(score);
                next[score] += chance / 2;
                next[tosses % 2 == 0 ? std::pair(m + 1, n) : std::pair(m, n + 1)] += chance / 2;
            }
        }
        now = std::move(next);
    }
    return games;
}

int bestOfEveryMoveSequence(const card::Input& input, int i, int j) {
    if (i == input.size() || j == input.size()) {
        return 0;
    }
    const int take =
        input.right[j] < input.left[i] ? input.right[j] + bestOfEveryMoveSequence(input, i, j + 1) : 0;
    return std::max(
        {take, bestOfEveryMoveSequence(input, i + 1, j), bestOfEveryMoveSequence(input, i + 1, j + 1)});
}

std::vector<std::vector<int>> cardTable(const card::Input& input) {
    const int n = input.size();
    std::vector dp(n + 1, std::vector<int>(n + 1));
    for (int i = n - 1; i >= 0; --i) {
        for (int j = n - 1; j >= 0; --j) {
            dp[i][j] = std::max(dp[i + 1][j], dp[i + 1][j + 1]);
            if (input.right[j] < input.left[i]) {
                dp[i][j] = std::max(dp[i][j], input.right[j] + dp[i][j + 1]);
            }
        }
    }
    return dp;
}

} // namespace stepboard::naive
