#include "ui/problems/coin/panels.h"

#include "ui/base/text.h"
#include "ui/problems/coin/captions.h"
#include "ui/problems/coin/coins.h"
#include "ui/problems/coin/shading.h"

namespace stepboard::coin {
namespace {

FigurePtr formulaOf(const Model& model, Score score, const ViewState& view) {
    const bool showsAnswer = model.showsAnswer(view);
    const FormulaResult verdict = evaluateFormula(model.rounds, score, model.margins);
    const int high = std::max(score.m, score.n);
    const QString test = verdict.gap == 0 ? QString("M = N")
                                          : fill("%1 − %2 %3 %4", verdict.gap, verdict.roundsLeft,
                                                 QString(verdict.possible ? "≤" : ">"), verdict.margin);
    std::vector<NameValueTable::Row> rows{
        {"gap", fill("%1 − %2 = %3", high, high - verdict.gap, verdict.gap)},
        {"left", fill("%1 − %2 = %3", model.rounds, high, verdict.roundsLeft)},
        {verdict.gap == 0 ? Text::tr("a tie") : Text::tr("gap − left"),
         showsAnswer ? test + ": " + possibleText(verdict.possible) : "?", true}};
    if (view.settings.display[overlayKey] == Overlay::Chance) {
        rows.push_back({Text::tr("probability (fair coin)"),
                        showsAnswer ? probabilityText(model.probabilities.logProbability(score)) : "?"});
    }
    return std::make_shared<NameValueTable>(std::move(rows));
}

} // namespace

std::vector<Panel> panelsOf(const Model& model, const ViewState& view) {
    if (view.concealed) {
        return {};
    }
    const TossSequence game = model.gameOf(view);
    const int tosses = tossesOf(view);
    const Score now = game.scoreAfter(tosses);
    const Panel formula{fill(Text::tr("The formula at %1"), game.target()),
                        formulaOf(model, game.target(), view), "formula"};
    if (view.settings.display[pictureKey] == Picture::Game) {
        return {formula};
    }
    const auto rowOf = [&](Player player, int points) {
        return NameValueTable::Row{nameOf(player), fill(Text::tr("%1 now, %2 at best"), points,
                                                        points + model.rounds - tossesBy(player, tosses))};
    };
    return {{fill(Text::tr("Target: %1"), game.target()),
             std::make_shared<CoinRows>(model.rounds, model.historyOf(view)), "coins"},
            formula,
            {Text::tr("State"),
             std::make_shared<NameValueTable>(
                 std::vector{rowOf(Player::Younghee, now.m), rowOf(Player::Dongsu, now.n)}),
             "state"}};
}

ItemList queryList(const ModelPtr& model, const ViewState& view) {
    const auto asked = model->queries.at(cellOf(model->gameOf(view).target()));
    const auto itemAt = [model, concealed = !model->showsAnswer(view)](int row) {
        const Score query = model->input->queries[row];
        const bool possible = isPossible(model->rounds, query);
        return ItemList::Item{toText(query),
                              concealed ? QString() : possibleText(possible) + (possible ? " · 1" : " · 0")};
    };
    const auto activate = [model](int row, ViewState& target) {
        target.selection = cellOf(model->input->queries[row]);
        target.position.step = target.settings.display[pictureKey] == Picture::Chart ? lastStep : 0;
        target.camera.centre = centreOf(*target.selection);
    };
    return {Text::tr("Queries"), countOf(model->input->queries), asked.empty() ? -1 : asked.front().item,
            itemAt, activate};
}

} // namespace stepboard::coin
