#include "ui/problems/card/figures.h"

#include "ui/figure/side_by_side.h"
#include "ui/problems/card/captions.h"
#include "ui/problems/card/cost_chart.h"
#include "ui/problems/card/piles_figure.h"
#include "ui/problems/card/program_table.h"
#include "ui/problems/card/table_figure.h"
#include "ui/problems/card/tree_figure.h"

namespace stepboard::card {
namespace {

using Side = SideBySide::Side;

FigurePtr mistakeFigure(const ModelPtr& model, const ViewState& view) {
    const MistakenGame& play = *model->mistakenGame;
    const WalkthroughPtr walkthrough = walkthroughOf(*model, view);
    const auto status = [&](const MoveSequence& game) {
        return view.showsAnswer(walkthrough->length) ? fill(Text::tr("a game that scores %1"), game.score())
                                                     : QString(" ");
    };
    FigurePtr wrong = tableFigure(model, OtherGame{play.game, true, play.firstDifference});
    if (model->mistakenForward && view.position.track != gameTrack) {
        const OtherGame played{
            walkthrough->isFinished() ? play.game : MoveSequence(play.game.cells().front()), true};
        wrong = tableFigure(model, played, [](const Model& solved, const ViewState& shown) {
            return forwardWalkthrough(solved, shown, *solved.mistakenForward);
        });
    }
    return std::make_shared<SideBySide>(
        Side{tableFigure(model), Text::tr("Correct"), status(model->bestGame)},
        Side{wrong, Text::tr("With the mistake"), status(play.game)});
}

FigurePtr memoBesideTable(const ModelPtr& model, const ViewState& view) {
    const auto atStore = [](const Model& solved, const ViewState& shown) {
        return memoWalkthrough(solved, shown, solved.memo()->stepOfStore(shown.position.step));
    };
    const auto status = [&](Step cells) {
        return fill(Text::tr("%1 of %2 cells"), std::min(view.position.step, cells),
                    FillOrder{model->size}.length());
    };
    return std::make_shared<SideBySide>(
        Side{tableFigure(model, {}, atStore), nameOf(Algorithm::Memo), status(model->memo()->totalStored())},
        Side{tableFigure(model, {}, tableWalkthrough), nameOf(Algorithm::Table), status(lastStep)});
}

} // namespace

FigurePtr figureOf(const ModelPtr& model, const ViewState& view) {
    if (model->mistakenGame && !view.concealed) {
        return mistakeFigure(model, view);
    }
    if (model->showsProgram(view)) {
        return std::make_shared<SideBySide>(
            Side{tableFigure(model), Text::tr("Correct")},
            Side{tableFigure(model, {}, programWalkthrough), Text::tr("The program's answers")});
    }
    const auto best = view.position.track == gameTrack
                          ? std::shared_ptr<const MoveSequence>(model, &model->bestGame)
                          : nullptr;
    switch (model->picture(view)) {
    case Picture::Cost:
        return costChart(model);
    case Picture::Piles:
        return pilesFigure(model, best);
    case Picture::Tree:
        if (!view.showsLayer(layers::table)) {
            return withLegendBelow(treeFigure(model));
        }
        return std::make_shared<SideBySide>(Side{treeFigure(model)},
                                            Side{.figure = tableFigure(model),
                                                 .status = walkthroughOf(*model, view)->valuesTitle(),
                                                 .isSecondary = true,
                                                 .hiddenLayers = {layers::path, layers::arrows}},
                                            0.69);
    case Picture::Table:
        break;
    }
    if (best) {
        return std::make_shared<SideBySide>(Side{pilesFigure(model, best)}, Side{tableFigure(model)}, 0.4);
    }
    return model->showsComparison(view) ? memoBesideTable(model, view) : tableFigure(model);
}

} // namespace stepboard::card
