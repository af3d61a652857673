#include "ui/problems/coin/model.h"

namespace stepboard::coin {
namespace {

PointIndex indexOf(const Input& input) {
    std::vector<Cell> cells(input.queries.size());
    std::ranges::transform(input.queries, cells.begin(), cellOf);
    return {cells, input.rounds};
}

} // namespace

Model::Model(std::shared_ptr<const Input> source, const Comparison& comparison)
    : input(std::move(source)), rounds(input->rounds),
      mistake(Margins::forMistake(comparison.mistake) ? comparison.mistake : std::string()),
      margins(Margins::forMistake(mistake).value_or(
          Margins{comparison.formula[youngheeMarginKey], comparison.formula[dongsuMarginKey]})),
      probabilities(rounds), queries(indexOf(*input)) {
    // After an edit they may be for another K.
    if (comparison.programOutput &&
        std::ssize(*comparison.programOutput) == chartShapeOf(*input).cells.area()) {
        programAnswers = *comparison.programOutput;
    }
    for (const Score query : input->queries) {
        possibleQueries += isPossible(rounds, query) ? 1 : 0;
        if (!firstWrongQuery && hasClaims() && claimsPossible(query) != isPossible(rounds, query)) {
            firstWrongQuery = query;
        }
    }
    // Wrong margins show where the trailer has 0 or 1, if anywhere.
    for (int trailer = 0; trailer <= (programAnswers.empty() ? 1 : rounds); ++trailer) {
        for (int leader = trailer; hasClaims() && leader <= rounds; ++leader) {
            for (const Score score : {Score{leader, trailer}, Score{trailer, leader}}) {
                hasFalsePositive = hasFalsePositive || (claimsPossible(score) && !isPossible(rounds, score));
                hasFalseNegative = hasFalseNegative || (!claimsPossible(score) && isPossible(rounds, score));
            }
        }
    }
}

TossSequence Model::gameOf(const ViewState& view) const {
    if (view.selection) {
        return {rounds, scoreOf(*view.selection)};
    }
    return {rounds, firstWrongQuery.value_or(input->queries.empty() ? Score{rounds, rounds}
                                                                    : input->queries.front())};
}

ScoreHistory Model::historyOf(const ViewState& view) const {
    return [game = gameOf(view)](int tosses) { return game.scoreAfter(tosses); };
}

int Model::claimedLengthOf(const TossSequence& game) const {
    const Score target = game.target();
    if (claimsPossible(target) == game.reachesTarget()) {
        return game.length();
    }
    const int lastPoint =
        target.m > target.n ? tossOf(Player::Younghee, target.m) : tossOf(Player::Dongsu, target.n);
    return claimsPossible(target) ? lastPoint : lastPoint - 1;
}

bool Model::showsRegion(const ViewState& view) const {
    const bool byDefault = view.settings.display[pictureKey] == Picture::Chart || hasOverlay(view);
    return !view.concealed && view.showsLayer({layers::region.id, byDefault});
}

GridShape chartShapeOf(const Input& input) {
    return {{{0, input.rounds}, {0, input.rounds}}, true};
}

} // namespace stepboard::coin
