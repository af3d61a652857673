#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/coin/model.h"

namespace stepboard::coin {

/// A game that students are playing, and the final scores of their earlier games.
struct PlayedGame {
    ScoreHistory history;
    std::vector<Score> earlierResults;
};

/// Returns the chart of all scores. It draws the path of `played`, or else of `model->gameOf(view)`, up to
/// the view's step.
FigurePtr chartFigure(ModelPtr model, std::optional<PlayedGame> played = std::nullopt);

} // namespace stepboard::coin
