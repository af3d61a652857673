#include "ui/problems/coin/play.h"

#include "ui/problems/coin/captions.h"
#include "ui/problems/coin/chart.h"
#include "ui/problems/coin/game_figure.h"
#include "ui/problems/coin/terms.h"

namespace stepboard::coin {
namespace {

std::vector<Score> scoresOf(const Moves& moves) {
    std::vector<Score> scores(1);
    for (const int move : moves) {
        scores.push_back(afterToss(scores.back(), countOf(scores), move == 0));
    }
    return scores;
}

} // namespace

GameBoard play(int rounds, std::span<const Moves> games) {
    const std::vector<Score> scores = scoresOf(games.back());
    PlayedGame played{[scores](int toss) { return scores[toss]; }, {}};
    for (const Moves& earlier : games.first(games.size() - 1)) {
        if (const Score last = scoresOf(earlier).back(); isOver(rounds, last, countOf(earlier))) {
            played.earlierResults.push_back(last);
        }
    }
    const int tosses = countOf(games.back());
    const bool stopped = isOver(rounds, scores.back(), tosses);
    const auto bare = std::make_shared<Model>(std::make_shared<Input>(Input{rounds, {}}));
    GameBoard board{
        .actions = {{Text::tr("Heads (H)"), Qt::Key_H, !stopped},
                    {Text::tr("Tails (T)"), Qt::Key_T, !stopped}},
        .figure =
            withTerms(gameFigure(chartFigure(bare, played), rounds, played.history), rounds, std::nullopt),
        .view = {.position = {.step = tosses}},
        .isAnimated = true,
        .headline = fill(stopped ? Text::tr("Stopped at %1") : Text::tr("Score %1"), scores.back()),
        .caption = tosses == 0 ? Text::tr("Choose heads or tails for each toss.")
                               : tossSentence(rounds, tosses, games.back().back() == 0, scores.back())};
    board.view.setLayerVisible(layers::region, false);
    if (stopped) {
        board.finalCell = cellOf(scores.back());
    } else {
        board.caption += ' ' + fill(Text::tr("%1 tosses next."), nameOf(playerOf(tosses + 1)));
    }
    return board;
}

} // namespace stepboard::coin
