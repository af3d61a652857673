#include "ui/problems/card/scene.h"

#include "ui/base/text.h"
#include "ui/problems/card/captions.h"
#include "ui/problems/card/cost_chart.h"
#include "ui/problems/card/exercises.h"
#include "ui/problems/card/figures.h"
#include "ui/problems/card/problem.h"
#include "ui/problems/card/tree_figure.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {
namespace {

class CardScene final : public Scene {
public:
    explicit CardScene(ModelPtr model) : model_(std::move(model)) {}

    const ProblemUi& problem() const override { return problemUi(); }
    AnyInput input() const override { return AnyInput::fromShared(model_->input); }
    GridShape grid() const override { return model_->shape; }

    Track track(const ViewState& view) const override {
        constexpr double longestPlay = 60;
        constexpr Step maxStepsToOpenAtStart = 900;
        const ViewState start{.settings = view.settings,
                              .position = {view.position.track},
                              .layers = view.layers,
                              .concealed = view.concealed};
        Track track = walkthroughOf(*model_, start)->track();
        track.stepsPerSecond = std::max(1.5, static_cast<double>(track.length) / longestPlay);
        track.initialStep = track.length > maxStepsToOpenAtStart || model_->mistakenGame ? track.length : 0;
        return track;
    }

    FigurePtr figure(const ViewState& view) const override { return figureOf(model_, view); }

    std::vector<int> answer() const override { return {model_->table->answer()}; }
    QString headline() const override { return fill(Text::tr("Best score %1"), model_->table->answer()); }

    std::optional<Banner> banner(const ViewState& view) const override {
        if (indexOf(model_->mistake, mistakeIds)) {
            return Banner{
                fill(Text::tr("Mistakes are drawn up to %1 cards per pile. This is the correct table."),
                     fields::size.judgeLimits.high)};
        }
        if (model_->showsProgram(view)) {
            return Banner{
                Text::tr(
                    "Each cell of the second table is the program's answer for the piles from there on."),
                Text::tr("Hide"), [](ViewState& target) { target.settings.comparison = {}; }};
        }
        const bool wantsWhole = model_->requestedAlgorithm == Algorithm::Memo ||
                                model_->requestedAlgorithm == Algorithm::Forward ||
                                view.showsLayer(layers::compare) ||
                                view.settings.display[pictureKey] == Picture::Tree;
        if (wantsWhole && !model_->canStoreAllCells() && !showsCosts(view)) {
            return Banner{fill(
                Text::tr(
                    "The memo, the call tree and the forward table are drawn only up to %1 cards per pile."),
                MemoSearch::maxCards)};
        }
        return showsCosts(view) ? std::nullopt : walkthroughOf(*model_, view)->banner();
    }

    /// A mistake that changes no answer, such as being too slow, counts as shown when its algorithm is shown.
    std::string_view mistake() const override {
        const bool isShown =
            model_->mistakenGame ||
            (model_->algorithm != Algorithm::Table && !indexOf(model_->mistake, mistakeIds) &&
             problem().mistakeIds({}).contains(toText(model_->mistake)) &&
             problem().mistakeText(model_->mistake).shownWith.method[algorithmKey] == model_->algorithm);
        return isShown ? model_->mistake : std::string_view();
    }

    QString caption(const ViewState& view) const override {
        if (showsCosts(view)) {
            return costCaption(*model_);
        }
        const WalkthroughPtr walkthrough = walkthroughOf(*model_, view);
        if (QString ofTree = model_->picture(view) == Picture::Tree ? treeCaption(*walkthrough) : QString();
            !ofTree.isEmpty()) {
            return ofTree;
        }
        if (view.selection) {
            return walkthrough->explainFocus();
        }
        return model_->mistakenGame && walkthrough->isFinished() ? mistakeSentence(*model_)
                                                                 : walkthrough->caption();
    }

    QString tooltip(Cell cell, const ViewState& view) const override {
        const Input& input = *model_->input;
        QStringList lines{walkthroughOf(*model_, view)->tooltip(cell),
                          isOver(input, cell) ? Text::tr("A pile is empty")
                                              : fill(Text::tr("Left card %1, right card %2"),
                                                     input.left[cell.row], input.right[cell.column])};
        if (!view.concealed && !model_->isReachable(cell)) {
            lines << Text::tr("This cell is unreachable");
        }
        return lines.join('\n');
    }

    QString lineNote(const Field& role, int /*value*/, const ViewState& /*view*/) const override {
        if (&role == &fields::size) {
            return Text::tr("pile size");
        }
        return nameOf(&role == &fields::left ? Pile::Left : Pile::Right);
    }

    Listing listing(const ViewState& view) const override {
        return listingOf(walkthroughOf(*model_, view)->listingAlgorithm(), view);
    }
    std::vector<ComparedListing> comparedListings(const ViewState& view) const override {
        const auto load = [&](Algorithm algorithm, const QStringList& variants = {}) {
            return listingOf(algorithm, view, variants);
        };
        if (model_->showsComparison(view)) {
            return {{nameOf(Algorithm::Memo), load(Algorithm::Memo), {}},
                    {nameOf(Algorithm::Table), load(Algorithm::Table), {}}};
        }
        if (!model_->mistakenForward || view.concealed) {
            return {};
        }
        std::vector<ComparedListing> both{
            {Text::tr("Correct"), load(Algorithm::Forward), {}},
            {Text::tr("With the mistake"), load(Algorithm::Forward, {toText(model_->mistake)}), {}}};
        Listing::focusOnDifferences(both[0].listing, both[1].listing);
        return both;
    }

    QStringList codeTags(const ViewState& view) const override {
        return walkthroughOf(*model_, view)->codeTags();
    }
    std::vector<Panel> panels(const ViewState& view) const override {
        return walkthroughOf(*model_, view)->panels();
    }

    std::unique_ptr<const Exercises> exercises() const override { return makeExercises(model_); }

    EditActions editActions(const ViewState& view) const override {
        using Kind = EditControl::Kind;
        const auto input = model_->input;
        const int i = std::min(view.selection.value_or(Cell{}).row, model_->size - 1);
        const int j = std::min(view.selection.value_or(Cell{}).column, model_->size - 1);
        return {
            Text::tr("Click a card or a cell to choose the two cards."),
            {{Kind::Number, QString("left[%1]").arg(i),
              [=](int n) { return setCard(*input, Pile::Left, i, n); }, input->left[i], fields::left.limits},
             {Kind::Number, QString("right[%1]").arg(j),
              [=](int n) { return setCard(*input, Pile::Right, j, n); }, input->right[j],
              fields::right.limits},
             {.kind = Kind::Button,
              .label = Text::tr("Add cards"),
              .apply = [=](int) { return duplicateCards(*input, i, j); },
              .enabled = model_->size < fields::size.limits.high},
             {.kind = Kind::Button,
              .label = Text::tr("Remove cards"),
              .apply = [=](int) { return removeCards(*input, i, j); },
              .enabled = model_->size > fields::size.limits.low}}};
    }

    bool keepsSelection() const override { return false; }

private:
    bool showsCosts(const ViewState& view) const { return model_->picture(view) == Picture::Cost; }

    Listing listingOf(Algorithm algorithm, const ViewState& view, const QStringList& variants = {}) const {
        const QString name = toText(algorithmIds[static_cast<int>(algorithm)]);
        return Listing::load(problem().resource("listings/" + name + '.' + view.codeLanguage), variants);
    }

    ModelPtr model_;
};

} // namespace

ScenePtr makeScene(ModelPtr model) {
    return std::make_shared<CardScene>(std::move(model));
}

} // namespace stepboard::card
