#include "ui/problems/coin/scene.h"

#include "ui/base/text.h"
#include "ui/problems/coin/captions.h"
#include "ui/problems/coin/chart.h"
#include "ui/problems/coin/exercises.h"
#include "ui/problems/coin/game_figure.h"
#include "ui/problems/coin/panels.h"
#include "ui/problems/coin/problem.h"
#include "ui/problems/coin/terms.h"

namespace stepboard::coin {
namespace {

class CoinScene final : public Scene {
public:
    explicit CoinScene(ModelPtr model) : model_(std::move(model)), input_(*model_->input) {}

    const ProblemUi& problem() const override { return problemUi(); }
    AnyInput input() const override { return AnyInput::fromShared(model_->input); }
    GridShape grid() const override { return chartShapeOf(input_); }

    Track track(const ViewState& view) const override {
        const TossSequence game = model_->gameOf(view);
        const int length =
            std::max(game.length(), model_->showsTwoGames(view) ? model_->claimedLengthOf(game) : 0);
        Track track{length, Text::tr("toss"), std::max(1.6, input_.rounds / 10.0), true,
                    model_->hasClaims() ? length : 0};
        track.events = {eventAt(game.length(), EventSeries::Shape::Dot, Text::tr("The game ends"))};
        return track;
    }

    FigurePtr figure(const ViewState& view) const override {
        if (model_->showsTwoGames(view) && !view.concealed) {
            return withTerms(twoGamesFigure(*model_, view), model_->rounds, model_->gameOf(view).target());
        }
        const bool showsGame = view.settings.display[pictureKey] == Picture::Game;
        const bool isOnlyQuery = !view.hiddenMistake.empty() && input_.queries.size() == 1;
        const bool picturesScore = view.selection || isOnlyQuery ||
                                   (!view.concealed && (showsGame || view.showsLayer(layers::path)));
        return withTerms(
            showsGame ? gameFigure(view.showsLayer(layers::chart) ? chartFigure(model_) : nullptr,
                                   model_->rounds, model_->historyOf(view))
                      : chartFigure(model_),
            model_->rounds, picturesScore ? std::optional(model_->gameOf(view).target()) : std::nullopt);
    }

    bool showsLayer(Layer layer, const ViewState& view) const override {
        return layer.id == layers::region.id ? model_->showsRegion(view) : view.showsLayer(layer);
    }

    std::vector<int> answer() const override { return problem().engine().answer(input(), {}); }

    QString headline() const override {
        constexpr int maxListedQueries = 8;
        if (input_.queries.empty()) {
            return Text::tr("No queries");
        }
        if (input_.queries.size() == 1) {
            return fill(model_->possibleQueries > 0 ? Text::tr("%1 is possible")
                                                    : Text::tr("%1 is impossible"),
                        input_.queries.front());
        }
        if (countOf(input_.queries) > maxListedQueries) {
            return fill(Text::tr("%1 of %2 possible"), model_->possibleQueries, input_.queries.size());
        }
        return fill(Text::tr("%1 of %2 possible: %3"), model_->possibleQueries, input_.queries.size(),
                    toText(formatAnswer(answer())).simplified().replace(' ', ", "));
    }

    std::optional<Banner> banner(const ViewState& view) const override {
        if (model_->margins == Margins{}) {
            return view.isExperiment ? std::optional(Banner{Text::tr("These margins get every score right.")})
                                     : std::nullopt;
        }
        return Banner{fill(Text::tr("Trying the margins %1 for Younghee and %2 for Dongsu. The scores that "
                                    "they get wrong are marked."),
                           model_->margins.younghee, model_->margins.dongsu)};
    }

    std::string_view mistake() const override { return model_->mistake; }
    QString caption(const ViewState& view) const override { return captionOf(*model_, view); }
    QString tooltip(Cell cell, const ViewState& view) const override {
        return tooltipOf(*model_, scoreOf(cell), view);
    }

    QString lineNote(const Field& role, int value, const ViewState& view) const override {
        if (&role == &fields::younghee) {
            return model_->showsAnswer(view)
                       ? possibleText(isPossible(input_.rounds, *queryAt(input_, value)))
                       : QString();
        }
        if (&role == &fields::rounds) {
            return Text::tr("rounds");
        }
        return &role == &fields::queryCount ? Text::tr("queries") : QString();
    }

    Listing listing(const ViewState& view) const override {
        // The margins are what Quiz asks the class to find.
        return listingWith(view.codeLanguage, view.concealed ? std::nullopt : std::optional(model_->margins));
    }

    QStringList codeTags(const ViewState& view) const override {
        const Score score = model_->gameOf(view).target();
        if (score.m == score.n) {
            return {"tie"};
        }
        return {score.m > score.n ? "younghee" : "dongsu"};
    }

    std::vector<Panel> panels(const ViewState& view) const override { return panelsOf(*model_, view); }
    std::optional<ItemList> itemList(const ViewState& view) const override { return queryList(model_, view); }

    std::unique_ptr<const Exercises> exercises() const override { return makeExercises(model_); }

    EditActions editActions(const ViewState& /*view*/) const override {
        const auto input = model_->input;
        return {
            Text::tr("Click a score to add or remove a query."),
            {{EditControl::Kind::Slider, Text::tr("Rounds K"),
              [=](int rounds) { return setRounds(*input, rounds); }, input->rounds, fields::rounds.limits}},
            [=](Cell cell) { return toggleQuery(*input, scoreOf(cell)); }};
    }

    void select(Cell cell, ViewState& view) const override {
        // The game picture restarts to show the tosses. The chart already shows the result, so it skips them.
        const bool skips =
            view.settings.display[pictureKey] == Picture::Chart || view.position.step >= track(view).length;
        view.selection = cell;
        view.position = {view.position.track, skips ? lastStep : 0};
    }

    std::optional<Cell> cellOfValue(int value) const override {
        const std::optional<Score> query = queryAt(input_, value);
        return query ? std::optional(cellOf(*query)) : std::nullopt;
    }

private:
    ModelPtr model_;
    const Input& input_;
};

} // namespace

Listing listingWith(const QString& language, std::optional<Margins> margins) {
    const auto test = [&](int Margins::*player) {
        return "<= " + (margins ? QString::number(*margins.*player) : "?");
    };
    return Listing::load(
        problemUi().resource("listings/formula." + language), {},
        {{"younghee", "<= 2", test(&Margins::younghee)}, {"dongsu", "<= 1", test(&Margins::dongsu)}});
}

ScenePtr makeScene(ModelPtr model) {
    return std::make_shared<CoinScene>(std::move(model));
}

} // namespace stepboard::coin
