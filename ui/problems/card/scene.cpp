#include "ui/problems/card/scene.h"

#include "ui/base/text.h"
#include "ui/problems/card/classroom.h"
#include "ui/problems/card/cost_chart.h"
#include "ui/problems/card/figures.h"
#include "ui/problems/card/problem.h"
#include "ui/problems/card/tree_figure.h"
#include "ui/problems/card/walkthrough.h"
#include "ui/problems/card/words.h"

namespace stepboard::card {
namespace {

class CardScene final : public Scene {
public:
    explicit CardScene(ModelPtr model) : model_(std::move(model)) {}

    const ProblemUi& problem() const override { return problemUi(); }
    AnyInput input() const override { return AnyInput::sharing(model_->input); }
    GridShape grid() const override { return model_->shape; }

    Track track(const ViewState& view) const override {
        constexpr double longestPlay = 60;
        constexpr Step mostWorthWatching = 900;
        const ViewState start{.settings = view.settings,
                              .position = {view.position.track},
                              .layers = view.layers,
                              .concealed = view.concealed};
        Track track = walkthroughOf(*model_, start)->track();
        track.stepsPerSecond = std::max(1.5, static_cast<double>(track.length) / longestPlay);
        track.opensAt = track.length > mostWorthWatching || model_->mistaken ? track.length : 0;
        return track;
    }

    FigurePtr figure(const ViewState& view) const override { return figureOf(model_, view); }

    std::vector<int> answer() const override { return {model_->table->answer()}; }
    QString headline() const override { return fill(Text::tr("Best score %1"), model_->table->answer()); }

    std::optional<Banner> banner(const ViewState& view) const override {
        if (indexOf(model_->mistake, mistakeIds)) {
            return Banner{
                fill(Text::tr("A mistake is drawn up to %1 cards a pile, so this is the right table."),
                     fields::size.judge.high)};
        }
        if (model_->showsProgram(view)) {
            return Banner{
                Text::tr(
                    "Each cell of the second table is the program's answer for the piles from there on."),
                Text::tr("Hide"), [](ViewState& target) { target.settings.comparison = {}; }};
        }
        const bool wantsWhole = model_->asked == Algorithm::Memo || model_->asked == Algorithm::Forward ||
                                view.shows(layers::compare) ||
                                view.settings.display[pictureKey] == Picture::Tree;
        if (wantsWhole && !model_->fitsWhole() && !showsCosts(view)) {
            return Banner{fill(
                Text::tr(
                    "The memo, the tree of calls and the forward table are drawn up to %1 cards a pile."),
                Memo::mostCards)};
        }
        return showsCosts(view) ? std::nullopt : walkthroughOf(*model_, view)->banner();
    }

    /// A mistake that changes no answer, such as being too slow, counts as shown when its algorithm is shown.
    std::string_view mistake() const override {
        const bool isShown =
            model_->mistaken ||
            (model_->algorithm != Algorithm::Table && !indexOf(model_->mistake, mistakeIds) &&
             problem().mistakeIds({}).contains(toText(model_->mistake)) &&
             problem().mistakeWords(model_->mistake).shownWith.method[algorithmKey] == model_->algorithm);
        return isShown ? model_->mistake : std::string_view();
    }

    QString caption(const ViewState& view) const override {
        if (showsCosts(view)) {
            return costCaption(*model_);
        }
        const WalkthroughPtr walk = walkthroughOf(*model_, view);
        if (QString ofTree = model_->picture(view) == Picture::Tree ? treeCaption(*walk) : QString();
            !ofTree.isEmpty()) {
            return ofTree;
        }
        if (view.selection) {
            return walk->explainFocus();
        }
        return model_->mistaken && walk->isFinished() ? mistakeSentence(*model_) : walk->caption();
    }

    QString tooltip(Cell cell, const ViewState& view) const override {
        const Input& input = *model_->input;
        QStringList lines{walkthroughOf(*model_, view)->tooltip(cell),
                          isOver(input, cell) ? Text::tr("A pile is empty")
                                              : fill(Text::tr("Left card %1, right card %2"),
                                                     input.left[cell.row], input.right[cell.column])};
        if (!view.concealed && !model_->isReachable(cell)) {
            lines << Text::tr("No game reaches this cell");
        }
        return lines.join('\n');
    }

    QString lineNote(const Field& role, int /*value*/, const ViewState& /*view*/) const override {
        if (&role == &fields::size) {
            return Text::tr("cards a pile");
        }
        return nameOf(&role == &fields::left ? Pile::Left : Pile::Right);
    }

    Listing listing(const ViewState& view) const override {
        return listingOf(walkthroughOf(*model_, view)->listing(), view);
    }
    std::vector<RivalCode> rivalCode(const ViewState& view) const override {
        const auto load = [&](Algorithm algorithm, const QStringList& variants = {}) {
            return listingOf(algorithm, view, variants);
        };
        if (model_->compares(view)) {
            return {{nameOf(Algorithm::Memo), load(Algorithm::Memo), {}},
                    {nameOf(Algorithm::Table), load(Algorithm::Table), {}}};
        }
        if (!model_->mistakenForward || view.concealed) {
            return {};
        }
        std::vector<RivalCode> both{
            {Text::tr("By the rules"), load(Algorithm::Forward), {}},
            {Text::tr("With the mistake"), load(Algorithm::Forward, {toText(model_->mistake)}), {}}};
        Listing::contrast(both[0].listing, both[1].listing);
        return both;
    }

    QStringList codeMarks(const ViewState& view) const override {
        return walkthroughOf(*model_, view)->codeMarks();
    }
    std::vector<Panel> panels(const ViewState& view) const override {
        return walkthroughOf(*model_, view)->panels();
    }

    std::unique_ptr<const Classroom> classroom() const override { return makeClassroom(model_); }

    Editing editing(const ViewState& view) const override {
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
