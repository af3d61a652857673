#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/model.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {

/// A game other than the best one, to draw on the table.
struct OtherGame {
    MoveSequence game;
    bool replacesBest = false; ///< Hides the path of the best game.
    /// A cell to show with a wrong value instead of the table's.
    std::optional<MistakenGame::Difference> wrongCell{};
};

using WalkthroughMaker = std::function<WalkthroughPtr(const Model&, const ViewState&)>;

/// Returns the table at the view's step of an algorithm. By default that is the algorithm which the model and
/// view select.
FigurePtr tableFigure(ModelPtr model, std::optional<OtherGame> played = std::nullopt,
                      WalkthroughMaker walkthrough = walkthroughOf);

} // namespace stepboard::card
