#include "ui/problems/snake/play.h"

#include "ui/base/text.h"
#include "ui/problems/snake/board.h"
#include "ui/problems/snake/captions.h"
#include "ui/problems/snake/panels.h"

namespace stepboard::snake {
namespace {

/// In the order of the board's actions.
constexpr std::array headings{Direction::Left, Direction::Up, Direction::Down, Direction::Right};

} // namespace

Moves movesOf(const Solution& game) {
    Moves moves(game.lastSecond());
    for (int second = 0; second < game.lastSecond(); ++second) {
        moves[second] =
            static_cast<int>(std::ranges::find(headings, game.directionAt(second)) - headings.begin());
    }
    return moves;
}

/// Each move is one second. The turns made so far are an input, which the engine plays like any other.
GameBoard play(const Model& model, const ViewState& view, std::span<const int> moves) {

    const auto input = std::make_shared<Input>(Input{model.input->size, model.input->apples, {}});
    Direction facing = Direction::Right;
    int second = 0;
    for (const int move : moves) {
        if (headings[move] != facing) {
            input->turns.push_back(
                {second, headings[move] == turned(facing, Side::Left) ? Side::Left : Side::Right});
        }
        facing = headings[move];
        ++second;
    }
    const auto steered = std::make_shared<Model>(input, view.settings.method);
    const bool isOver = second == steered->game.lastSecond();

    GameBoard board{
        .actions = {{"←", Qt::Key_Left}, {"↑", Qt::Key_Up}, {"↓", Qt::Key_Down}, {"→", Qt::Key_Right}},
        .figure = boardFigure(steered, steered->game),
        .view = {.position = {.step = second}, .layers = view.layers},
        .isAnimated = true,
        .headline = fill(isOver ? Text::tr("Ends at second %1") : Text::tr("Second %1"), second),
        .caption = captionOf(steered->game, snapshotAt(steered->game, second)),
        .input = write(*input)};
    for (int move = 0; move < countOf(headings); ++move) {
        // The first move is always to the right: no input can turn at second 0.
        const bool turns =
            headings[move] == turned(facing, Side::Left) || headings[move] == turned(facing, Side::Right);
        board.actions[move].enabled = !isOver && (headings[move] == facing || (turns && second > 0));
    }
    if (second == 0) {
        board.caption = Text::tr("Steer the snake: each move is one second. The first is to the right.");
    }
    board.view.setLayerVisible(layers::compare, false);
    board.panels = panelsOf(steered, board.view);
    return board;
}

} // namespace stepboard::snake
