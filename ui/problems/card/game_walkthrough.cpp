#include "ui/problems/card/captions.h"
#include "ui/problems/card/panels.h"

namespace stepboard::card {
namespace {

/// The best game, move by move, on the finished table.
class GameWalkthrough final : public Walkthrough {
public:
    GameWalkthrough(const Model& solved, const ViewState& shown)
        : Walkthrough(solved, shown, solved.bestGame.length()) {
        current = model.bestGame.cells()[view.concealed ? 0 : step];
    }

    Track track() const override {
        const auto take = [moves = model.bestGame.moves()](Step from) -> std::optional<Step> {
            const auto found = std::find(moves.begin() + std::clamp<Step>(from - 1, 0, countOf(moves)),
                                         moves.end(), Move::TakeRight);
            return found == moves.end() ? std::nullopt : std::optional(found - moves.begin() + 1);
        };
        return {.length = length,
                .unit = Text::tr("move"),
                .isAnimated = true,
                .events = {{EventSeries::Shape::Dot, Text::tr("Takes a card"), take}}};
    }

    std::vector<Panel> panels() const override {

        const int score = model.bestGame.scoreAfter(static_cast<int>(step));
        const Panel state =
            statePanel({{Text::tr("score so far"), formatThousands(score)},
                        {Text::tr("future score"), scoreTextOrHidden(model.bestGame.score() - score)}});
        // With the score so far, the worth of a move is the answer. Only the table shows that anyway.
        const bool mayShow = view.showsAnswer(length) || model.picture(view) != Picture::Piles;
        return mayShow ? std::vector{movesPanel(*this, *focus()), state} : std::vector{state};
    }

    QString caption() const override {
        return step == 0
                   ? Text::tr("The optimal game starts at (0, 0), and follows a best move from every cell.")
                   : moveSentence(input, model.bestGame, static_cast<int>(step));
    }

    bool isKnown(Cell /*cell*/) const override { return !view.concealed; }
    std::optional<double> movesTraced() const override {
        return static_cast<double>(step) + (isFinished() ? 0 : view.position.fraction);
    }
    std::vector<Cell> callPath() const override {
        return {model.bestGame.cells().begin(),
                model.bestGame.cells().begin() + (view.concealed ? 0 : step + 1)};
    }

    bool worksOnCurrent() const override { return false; }
};

} // namespace

WalkthroughPtr gameWalkthrough(const Model& model, const ViewState& view) {
    return std::make_unique<GameWalkthrough>(model, view);
}

} // namespace stepboard::card
