#include "ui/problems/card/play.h"

#include "ui/problems/card/captions.h"
#include "ui/problems/card/piles_figure.h"
#include "ui/problems/card/scene.h"
#include "ui/problems/card/table_figure.h"

namespace stepboard::card {
namespace {

/// Says how the game compares with the best one, and names the first move that lost points.
QString verdictOn(const Model& model, const MoveSequence& game) {
    const std::optional<int> loss = model.table->firstLosingMove(game);
    if (!loss) {
        return fill(Text::tr("This game scores %1, the best possible score."), game.score());
    }
    const Cell cell = game.cells()[*loss - 1];
    const MoveChoice choice = model.table->choiceAt(cell);
    const Move played = game.moves()[*loss - 1];
    return fill(
        Text::tr(
            "This game scores %1 of %2. Move %3 was the first to lose points: with the cards %4 and %5, “%6” "
            "can earn %7 more, but “%8” can earn %9."),
        game.score(), model.table->answer(), *loss, model.input->left[cell.row],
        model.input->right[cell.column], nameOf(played), choice[played].total(),
        nameOf(choice.preferredMove()), choice.value);
}

/// Shows a finished game on the plain table, with the cell of the first move that lost points.
void showOnTable(const Model& model, const MoveSequence& game, GameBoard& board) {
    board.figure = tableFigure(std::make_shared<Model>(model.withPlainTable()), OtherGame{game});
    board.view.position.step = FillOrder{model.size}.length();
    if (const std::optional<int> loss = model.table->firstLosingMove(game)) {
        board.view.selection = game.cells()[*loss - 1];
    } else {
        board.view.setLayerVisible(layers::arrows, false);
    }
}

} // namespace

GameBoard play(const ModelPtr& model, const Moves& moves, Picture picture) {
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
    const bool hasEnded = isOver(input, game.cells().back());
    if (hasEnded && picture != Picture::Piles) {
        showOnTable(*model, game, board);
    } else {
        board.figure = pilesFigure(model, std::make_shared<MoveSequence>(game));
        board.view.position.step = game.length();
        board.isAnimated = true;
    }
    if (moves.empty()) {
        board.caption = Text::tr("Score as much as you can. The right card may be "
                                 "taken only when it is smaller than the left.");
    } else {
        board.caption = hasEnded ? verdictOn(*model, game) : moveSentence(input, game, game.length());
    }
    return board;
}

Moves greedyMoves(const Input& input) {
    const MoveSequence game = playToEnd(input, {}, [&](Cell cell) {
        return isLegal(input, cell, Move::TakeRight) ? Move::TakeRight : Move::DiscardBoth;
    });
    return mapToList<Moves>(game.moves(), [](Move move) { return static_cast<int>(move); });
}

} // namespace stepboard::card
