#include "ui/problems/snake/scene.h"

#include "ui/base/text.h"
#include "ui/figure/side_by_side.h"
#include "ui/problems/snake/board.h"
#include "ui/problems/snake/captions.h"
#include "ui/problems/snake/editing.h"
#include "ui/problems/snake/exercises.h"
#include "ui/problems/snake/panels.h"
#include "ui/problems/snake/problem.h"

namespace stepboard::snake {
namespace {

/// The first of `items` whose step is at or after `from`. `stepOfItem` rises with them.
template <typename Items, typename StepOfItem>
std::optional<Step> firstStep(const Items& items, Step from, StepOfItem stepOfItem) {
    const auto found = std::ranges::lower_bound(items, from, {}, stepOfItem);
    return found == items.end() ? std::nullopt : std::optional(stepOfItem(*found));
}

std::vector<EventSeries> eventsOf(const ModelPtr& model, const Solution& game, const ViewState& view) {
    const auto meals = [model, &game, view](Step from) {
        return firstStep(game.meals(), from,
                         [&](int second) { return stepOf(game, view, second, Phase::Eat); });
    };
    const auto turns = [model, &game, view](Step from) {
        const auto made = game.turnsMade();
        return firstStep(made, from, [&](Turn turn) { return stepOf(game, view, turn.second, Phase::Turn); });
    };
    const auto letter = [model, &game, view](Step at) {
        const int second = static_cast<int>(isFineTrack(view) ? at / phasesPerSecond : at);
        return QString(letterOf(game.turnAt(second).value_or(Side::Left)));
    };
    return {{EventSeries::Shape::Dot, Text::tr("Eats an apple"), meals},
            {EventSeries::Shape::Letter, Text::tr("Turns"), turns, letter}};
}

Listing listingOf(const Rules& rules, const ViewState& view) {
    QStringList variants(toText(tailRuleIds[static_cast<int>(rules.tail)]));
    if (rules.mistake != Mistake::None && rules.mistake != Mistake::TailFirst) {
        variants << toText(mistakeIds[static_cast<int>(rules.mistake) - 1]);
    }
    return Listing::load(problemUi().resource("listings/deque." + view.codeLanguage), variants);
}

class SnakeScene final : public Scene {
public:
    explicit SnakeScene(ModelPtr model) : model_(std::move(model)), game_(model_->game) {}

    const ProblemUi& problem() const override { return problemUi(); }
    AnyInput input() const override { return AnyInput::fromShared(model_->input); }
    GridShape grid() const override { return boardShapeOf(*model_->input); }

    Track track(const ViewState& view) const override {
        const bool otherGameLasts =
            model_->showsComparison(view) && lengthOf(model_->otherGame, view) > lengthOf(game_, view);
        const Solution& longer = otherGameLasts ? model_->otherGame : game_;
        Track track{lengthOf(longer, view), isFineTrack(view) ? Text::tr("step") : Text::tr("second"),
                    isFineTrack(view) ? 0.8 : std::clamp(model_->input->size / 4.0, 2.0, 60.0), true};
        if (model_->showsMistake) {
            const int parts = model_->divergence ? model_->divergence->second : 0;
            track.initialStep = parts > 0 ? stepOf(game_, view, parts, Phase::Turn) : track.length;
        }
        track.events = eventsOf(model_, longer, view);
        track.lengthIsAnswer = true;
        for (const Solution* game : {&game_, model_->showsComparison(view) ? &model_->otherGame : nullptr}) {
            if (game) {
                track.events.insert(
                    track.events.begin(),
                    eventAt(lengthOf(*game, view), EventSeries::Shape::Cross, Text::tr("The game ends")));
            }
        }
        return track;
    }

    FigurePtr figure(const ViewState& view) const override {
        if (!model_->showsComparison(view)) {
            return boardFigure(model_, game_);
        }
        const auto side = [&](int index) {
            const Solution& game = *model_->comparedGames()[index];
            return SideBySide::Side{boardFigure(model_, game), boardTitle(*model_, index),
                                    statusOf(game, snapshotOf(game, view))};
        };
        return std::make_shared<SideBySide>(side(0), side(1));
    }

    std::vector<int> answer() const override { return {game_.answer()}; }
    QString headline() const override { return fill(Text::tr("Ends at second %1"), game_.answer()); }

    std::optional<Banner> banner(const ViewState& view) const override {
        const QString warning = model_->showsMistake ? QString() : ruleWarning(game_, model_->otherGame);
        if (warning.isEmpty()) {
            return std::nullopt;
        }
        const auto showParting = [model = model_](ViewState& target) {
            target.setLayerVisible(layers::compare, true);
            target.position = {target.position.track,
                               stepOf(model->game, target, model->divergence->second, Phase::Turn)};
        };
        return Banner{
            showsAnswer(view) ? warning : Text::tr("The two tail rules give different answers here."),
            model_->showsComparison(view) ? Text::tr("Show difference") : Text::tr("Compare the rules"),
            showParting};
    }

    std::string_view mistake() const override {
        return model_->showsMistake ? model_->mistake : std::string_view();
    }

    QString caption(const ViewState& view) const override {
        return model_->showsComparison(view) ? comparisonCaption(*model_, view)
                                             : captionOf(game_, snapshotOf(game_, view));
    }

    QString tooltip(Cell cell, const ViewState& view) const override {
        return tooltipOf(game_, cell, view, showsAnswer(view));
    }

    QString lineNote(const Field& role, int value, const ViewState& /*view*/) const override {
        if (&role == &fields::turnTime) {
            return nameOf(turnAt(*model_->input, value)->side);
        }
        if (&role == &fields::appleRow) {
            const bool isFirst = !appleAt(*model_->input, value - 1);
            return isFirst ? Text::tr("row, column") : QString();
        }
        if (&role == &fields::size) {
            return Text::tr("board size");
        }
        if (&role == &fields::appleCount) {
            return Text::tr("apples");
        }
        return &role == &fields::turnCount ? Text::tr("turns") : QString();
    }

    Listing listing(const ViewState& view) const override { return listingOf(game_.rules(), view); }

    std::vector<ComparedListing> comparedListings(const ViewState& view) const override {
        if (!model_->showsComparison(view)) {
            return {};
        }
        const auto codeOf = [&](int index) {
            const Solution& game = *model_->comparedGames()[index];
            return ComparedListing{boardTitle(*model_, index), listingOf(game.rules(), view),
                                   codeTagsOf(game, snapshotOf(game, view))};
        };
        std::vector both{codeOf(0), codeOf(1)};
        Listing::focusOnDifferences(both[0].listing, both[1].listing);
        return both;
    }
    QStringList codeTags(const ViewState& view) const override {
        return codeTagsOf(game_, snapshotOf(game_, view));
    }
    std::vector<Panel> panels(const ViewState& view) const override { return panelsOf(model_, view); }
    std::optional<ItemList> itemList(const ViewState& view) const override {
        return turnList(model_, view, showsAnswer(view));
    }

    std::unique_ptr<const Exercises> exercises() const override { return makeExercises(model_); }

    EditActions editActions(const ViewState& view) const override {
        return editActionsOf(model_->input,
                             view.concealed ? std::nullopt : std::optional(snapshotOf(game_, view).second));
    }

    std::optional<Cell> cellOfValue(int value) const override { return appleAt(*model_->input, value); }

    Step equivalentStep(const QString& track, const ViewState& view) const override {
        ViewState other = view;
        other.position.track = track;
        return stepOf(game_, other, snapshotOf(game_, view).second, Phase::Turn);
    }

private:
    ModelPtr model_;
    const Solution& game_;
};

} // namespace

ScenePtr makeScene(ModelPtr model) {
    return std::make_shared<SnakeScene>(std::move(model));
}

} // namespace stepboard::snake
