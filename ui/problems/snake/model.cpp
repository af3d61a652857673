#include "ui/problems/snake/model.h"

namespace stepboard::snake {

Model::Model(std::shared_ptr<const Input> source, const Method& method, std::string_view shownMistake)
    : input(std::move(source)), mistake(shownMistake),
      showsMistake(Rules::of(method, mistake).mistake != Mistake::None), game(*input, Rules::of(method)),
      otherGame(*input, showsMistake ? Rules::of(method, mistake) : game.rules().withOtherTail()),
      divergence(findDivergence(game, otherGame)) {}

std::array<const Solution*, 2> Model::comparedGames() const {
    if (showsMistake || game.rules().tail == TailRule::HeadFirst) {
        return {&game, &otherGame};
    }
    return {&otherGame, &game};
}

GridShape boardShapeOf(const Input& input) {
    return {{{1, input.size}, {1, input.size}}};
}

Snapshot snapshotOf(const Solution& game, const ViewState& view, int ahead) {
    const Step step = std::min(view.position.step, lengthOf(game, view)) + ahead;
    return isFineTrack(view) ? fineSnapshotAt(game, step) : snapshotAt(game, static_cast<int>(step));
}

Step stepOf(const Solution& game, const ViewState& view, int second, Phase phase) {
    return isFineTrack(view) ? std::min(fineStepOf(game, second, phase), fineLength(game)) : second;
}

Step lengthOf(const Solution& game, const ViewState& view) {
    return isFineTrack(view) ? fineLength(game) : game.lastSecond();
}

} // namespace stepboard::snake
