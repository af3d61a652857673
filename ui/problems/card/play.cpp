#include "ui/problems/card/play.h"

#include "ui/problems/card/captions.h"
#include "ui/problems/card/piles_figure.h"
#include "ui/problems/card/scene.h"
#include "ui/problems/card/table_figure.h"

namespace stepboard::card {
namespace {

/// On the plain table, with the first move that lost score.
void showVerdict(const Model& model, const MoveSequence& game, GameBoard& board) {
    board.figure = tableFigure(std::make_shared<Model>(model.withPlainTable()), OtherGame{game});
    board.view.position.step = FillOrder{model.size}.length();
    const std::optional<int> loss = model.table->firstLosingMove(game);
    if (!loss) {
        board.view.setLayerVisible(layers::arrows, false);
        board.caption = fill(Text::tr("You scored %1, the best possible score."), game.score());
        return;
    }
    const Cell cell = game.cells()[*loss - 1];
    const MoveChoice choice = model.table->choiceAt(cell);
    const Move played = game.moves()[*loss - 1];
    board.view.selection = cell;
    board.caption = fill(Text::tr("You scored %1 of %2. Move %3 was the first to lose points: at %4, “%5” "
                                  "can earn %6 more, but “%7” can earn %8."),
                         game.score(), model.table->answer(), *loss, cell, nameOf(played),
                         choice[played].total(), nameOf(choice.preferredMove()), choice.value);
}

} // namespace

GameBoard play(const ModelPtr& model, const Moves& moves) {
    const Input& input = *model->input;
    MoveSequence game;
    for (const int move : moves) {
        game.play(input, allMoves[move]);
    }
    GameBoard board{.headline = fill(Text::tr("Your score %1"), game.score()),
                    .codeScene = makeScene(std::make_shared<Model>(model->withPlainTable()))};
    for (const Move move : allMoves) {
        // Digits, as in Quiz. A clicker sends B to blank the screen, so that cannot be a move.
        const int key = Qt::Key_1 + static_cast<int>(move);
        board.actions.push_back({fill("%1. %2", QString(QChar(key)), buttonLabelOf(move)), key,
                                 isLegal(input, game.cells().back(), move)});
    }
    if (isOver(input, game.cells().back())) {
        showVerdict(*model, game, board);
        return board;
    }
    board.figure = pilesFigure(model, std::make_shared<MoveSequence>(game));
    board.view.position.step = game.length();
    board.isAnimated = true;
    board.caption = moves.empty() ? Text::tr("Score as much as you can. The right card may be "
                                             "taken only when it is smaller than the left.")
                                  : moveSentence(input, game, game.length());
    return board;
}

GameBoard greedyGame(const ModelPtr& model) {
    const Input& input = *model->input;
    const auto game = std::make_shared<MoveSequence>();
    while (!isOver(input, game->cells().back())) {
        game->play(input, isLegal(input, game->cells().back(), Move::TakeRight) ? Move::TakeRight
                                                                                : Move::DiscardBoth);
    }
    return {.figure = pilesFigure(model, game),
            .view = {.position = {.step = game->length()}},
            .headline = fill(Text::tr("Score %1"), game->score()),
            .caption = fill(Text::tr("This player took each card that could be taken, and otherwise "
                                     "discarded both, for a score of %1. Can a game score more?"),
                            game->score())};
}

} // namespace stepboard::card
