#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/model.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {

/// A game other than the best one, to draw on the table.
struct OtherGame {
    MoveSequence game;
    bool replacesBest = false; ///< Hides the path of the best game.
    /// A cell to show with a wrong value instead of the table's. An algorithm that follows `FillOrder` is
    /// then shown no further than this cell, even if the view's step is later.
    std::optional<MistakenGame::Difference> wrongCell{};
};

using WalkthroughMaker = std::function<WalkthroughPtr(const Model&, const ViewState&)>;

/// Returns the table at the view's step of an algorithm, with the path of `played` on it if there is one.
/// `walkthrough` supplies the algorithm for each view; by default it is the one that the model and view
/// select.
FigurePtr tableFigure(ModelPtr model, std::optional<OtherGame> played = std::nullopt,
                      WalkthroughMaker walkthrough = walkthroughOf);

} // namespace stepboard::card
