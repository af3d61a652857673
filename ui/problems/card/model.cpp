#include "ui/problems/card/model.h"

#include "ui/figure/text_style.h"

#include <numeric>

namespace stepboard::card {

Model::Model(std::shared_ptr<const Input> source, const Method& method, std::string_view askedMistake,
             const Progress& progress)
    : input(std::move(source)), size(input->size()),
      highestCard(std::max(std::ranges::max(input->left), std::ranges::max(input->right))),
      shape(tableShapeOf(*input)), requestedAlgorithm(method[algorithmKey]), algorithm(requestedAlgorithm),
      mistake(askedMistake), table(std::make_shared<Table>(input, progress)), bestGame(table->bestGame()),
      firstReachable(firstReachableRows(*input)), tiles(std::make_shared<TileCache>(table)),
      costs(std::make_shared<LazyCosts>(input)) {
    if (const auto played = mistakeOf(mistake, *input)) {
        mistakenGame = playWithMistake(*played, *input);
        if (played == Mistake::UnreachableStart) {
            algorithm = Algorithm::Forward;
            mistakenForward = std::make_shared<ForwardTable>(input, 0);
        }
    }
    if (algorithm == Algorithm::Brute) {
        brute = std::make_shared<BruteForce>(*input);
        costs->wait(progress);
    } else if (!canStoreAllCells()) {
        algorithm = Algorithm::Table;
    } else if (algorithm == Algorithm::Memo) {
        memo(progress);
    } else if (algorithm == Algorithm::Forward) {
        forward = std::make_shared<ForwardTable>(input);
    }
}

std::shared_ptr<const MemoSearch> Model::memo(const Progress& progress) const {
    return lazyMemo->get([&] { return MemoSearch(input, progress); });
}

const CallTree& Model::tree() const {
    return *lazyTree->get([this] { return CallTree(*input); });
}

Picture Model::picture(const ViewState& view) const {
    const Picture chosen = view.settings.display[pictureKey];
    const bool isBarred =
        (chosen == Picture::Cost && view.concealed) || (chosen == Picture::Tree && !canStoreAllCells());
    return isBarred || (mistakenGame && !view.concealed) ? Picture::Table : chosen;
}

bool Model::showsComparison(const ViewState& view) const {
    return view.showsLayer(layers::compare) && canStoreAllCells() && !mistakenGame && !view.concealed &&
           picture(view) == Picture::Table && view.position.track != gameTrack;
}

bool Model::showsProgram(const ViewState& view) const {
    return !programTable.empty() && !mistakenGame && !view.concealed && algorithm == Algorithm::Table &&
           !showsComparison(view) && picture(view) == Picture::Table && view.position.track != gameTrack;
}

Model Model::withPlainTable() const {
    Model copy = *this;
    copy.requestedAlgorithm = copy.algorithm = Algorithm::Table;
    copy.mistake.clear();
    copy.mistakenGame.reset();
    copy.programTable.clear();
    copy.mistakenForward.reset();
    return copy;
}

GridShape tableShapeOf(const Input& input) {
    // Cells are as wide as their longest number can be.
    const int digits = digitCount(std::accumulate(input.right.begin(), input.right.end(), 0));
    return {{{0, input.size()}, {0, input.size()}}, false, std::max(1.45, digits * 0.27)};
}

} // namespace stepboard::card
