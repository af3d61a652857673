#include "ui/problems/card/exercises.h"

#include "engine/card/similar_input.h"
#include "ui/problems/card/captions.h"
#include "ui/problems/card/play.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {
namespace {

constexpr int maxPaperCards = 10;
constexpr int maxCardsAtAGlance = 12;
constexpr int maxCardsToCount = 5;

class CardExercises final : public Exercises {
public:
    explicit CardExercises(ModelPtr model)
        : model_(std::move(model)), input_(*model_->input), order_{model_->size} {}

    std::vector<Option> questionKinds() const override {
        std::vector<Option> kinds{{"reads", Text::tr("Which cells does it read?")},
                                  {"value", Text::tr("What is its value?")},
                                  {"move", Text::tr("Which move is best?")}};
        if (model_->canStoreAllCells()) {
            kinds.insert(model_->algorithm == Algorithm::Forward ? kinds.begin() : kinds.end(),
                         {{"passes", Text::tr("Forward: where does it pass its score?")},
                          {"so-far", Text::tr("Forward: what is its score?")}});
        }
        if (model_->size <= maxCardsToCount) {
            kinds.push_back({"calls", Text::tr("How often is it called?")});
        }
        return kinds;
    }

    QString preferredKind(const ViewState& view) const override {
        const Picture picture = model_->picture(view);
        if (picture == Picture::Tree || picture == Picture::Piles) {
            return picture == Picture::Tree ? "calls" : "move";
        }
        return {};
    }

    Question question(const QString& kind, const ViewState& view, Random* random) const override {
        if (kind == "calls") {
            return howOftenCalled(view, reachableCell(view, random));
        }
        if (kind == "passes" || kind == "so-far") {
            return aboutForward(kind, view, reachableCell(view, random));
        }
        const Cell cell = random ? anyCell(*random) : cellAfter(view);
        const MoveChoice choice = model_->table->choiceAt(cell);
        Question question{.prompt = {},
                          .explanation = choiceSentence(input_, cell, choice),
                          .askedView = viewOn(cell, view, Algorithm::Table, order_.stepOf(cell) - 1),
                          .revealedView = {}};
        if (kind == "move" && view.settings.display[pictureKey] == Picture::Piles) {
            question.askedView.settings.display = view.settings.display;
        }
        question.revealedView = question.askedView;
        ++question.revealedView.position.step;

        const QString cards = cardsAt(cell);
        if (kind == "reads") {
            question.form = Question::Form::Cells;
            question.prompt = cards + fill(Text::tr("Mark every cell that %1 reads."), dpEntryText(cell));
            question.explanation =
                choice[Move::TakeRight].legal
                    ? Text::tr("The right card is smaller, so all three moves are allowed: it reads the "
                               "cells below, diagonally below and to the right.")
                    : Text::tr("The right card is not smaller, so it cannot be taken: only the cells below "
                               "and diagonally below are read.");
        } else if (kind == "value") {
            question.form = Question::Form::Number;
            question.prompt = cards + fill(Text::tr("What is %1?"), dpEntryText(cell));
            question.correctNumbers = {choice.value};
        } else {
            question.prompt = cards + fill(Text::tr("Which move is best at %1?"), dpEntryText(cell));
        }
        for (const Move move : allMoves) {
            if (kind == "reads" && choice[move].legal) {
                question.correctCells.push_back(cellAfterMove(cell, move));
            } else if (kind == "move") {
                question.options << buttonLabelOf(move);
                if (choice.isBest(move)) {
                    question.correctNumbers.push_back(static_cast<int>(move));
                }
            }
        }
        return question;
    }

    GameBoard play(const ViewState& view, std::span<const Moves> games) const override {
        return card::play(model_, games.back(), view.settings.display[pictureKey]);
    }

    Moves exampleGame() const override { return greedyMoves(input_); }

    std::optional<AnyInput> similarInput(Random& random) const override {
        return AnyInput::of(card::similarInput(input_, random));
    }

    Outcome<Worksheet> worksheet(const ViewState& /*view*/) const override {
        if (model_->size > maxPaperCards) {
            return Failure{
                fill(Text::tr("this input is too large for a worksheet: the limit is %1 cards per pile"),
                     maxPaperCards)};
        }
        const bool isForward = model_->algorithm == Algorithm::Forward;
        ViewState key = tableView({}, isForward ? Algorithm::Forward : Algorithm::Table);
        key.position.step = order_.length();
        key.setLayerVisible(layers::arrows, false);
        ViewState blank = key;
        // A small table is all blank. A larger one keeps a scattering of values to work from, never the
        // answer.
        for (Step step = 1; step <= order_.length(); ++step) {
            const Cell cell = order_.cellAt(step);
            if (model_->size <= 4 || (cell.row + 2 * cell.column) % 3 != 1 ||
                model_->table->valueAt(cell) == model_->table->answer()) {
                blank.cellMarkers.push_back({cell, CellMarker::Kind::Blank});
            }
        }
        if (isForward) {
            blank = key;
            blank.position.step = 0;
        }
        QStringList taken;
        for (int move = 0; move < model_->bestGame.length(); ++move) {
            if (model_->bestGame.moves()[move] == Move::TakeRight) {
                taken << QString::number(input_.right[model_->bestGame.cells()[move].column]);
            }
        }
        return Worksheet{
            isForward ? Text::tr("Fill in the table from the top left. Each cell that has a score passes it "
                                 "down and diagonally and, if the right card is smaller than the left, to "
                                 "the right with that card added. A cell keeps the largest that it is given.")
                      : Text::tr("Fill in the blank cells, from the bottom right. dp[i][j] is the largest "
                                 "of the cell below, the cell diagonally below and, if the right card is "
                                 "smaller than the left, the right card plus the cell to the right."),
            {{Text::tr("What is the best score?"), toText(model_->table->answer())},
             {Text::tr("Which cards does an optimal game take?"),
              taken.isEmpty() ? Text::tr("None") : taken.join(", ")}},
            blank,
            key};
    }

private:
    ViewState tableView(ViewState view, Algorithm algorithm) const {
        view.settings.method.set(algorithmKey, algorithm);
        view.settings.display.set(pictureKey, Picture::Table);
        if (model_->mistakenForward) {
            view.settings.comparison = {};
        } // It would bring its own algorithm.
        view.layers.erase(std::string(layers::compare.id));
        view.position = {};
        return view;
    }

    ViewState viewOn(Cell cell, const ViewState& from, Algorithm algorithm, Step step) const {
        ViewState view = tableView(from, algorithm);
        view.selection = cell;
        view.position.step = step;
        view.camera =
            model_->size > maxCardsAtAGlance ? Camera{model_->size / 7.0, centreOf(cell)} : Camera{};
        return view;
    }

    QString cardsAt(Cell cell) const {
        return fill(Text::tr("The left card is %1 and the right card is %2."), input_.left[cell.row],
                    input_.right[cell.column]) +
               ' ';
    }

    Question aboutForward(const QString& kind, const ViewState& view, Cell cell) const {
        const auto owned =
            model_->forward ? model_->forward : std::make_shared<const ForwardTable>(model_->input);
        const ForwardTable& table = *owned;
        const Step step = table.stepOf(cell);
        const int score = table.valueAfter(cell, step);
        const QString entry = forwardEntryText(cell);
        Question question{.prompt = {},
                          .explanation = {},
                          .askedView = viewOn(cell, view, Algorithm::Forward, step - 1),
                          .revealedView = viewOn(cell, view, Algorithm::Forward, step)};
        if (kind == "so-far") {
            question.form = Question::Form::Number;
            question.askedView.cellMarkers = {{cell, CellMarker::Kind::Blank}};
            question.prompt =
                fill(Text::tr("The cells before it have passed their scores on. What is %1?"), entry);
            question.explanation =
                fill(Text::tr("%1 = %2: the best score passed from above, diagonally or from the left."),
                     entry, score);
            question.correctNumbers = {score};
            return question;
        }
        question.form = Question::Form::Cells;
        question.prompt = cardsAt(cell) + fill(Text::tr("Mark every cell that %1 passes a score to."), entry);
        question.explanation = forwardStepSentence(input_, cell, score);
        for (const Move move : allMoves) {
            if (isLegal(input_, cell, move)) {
                question.correctCells.push_back(cellAfterMove(cell, move));
            }
        }
        return question;
    }

    Question howOftenCalled(const ViewState& view, Cell cell) const {
        const int calls = static_cast<int>(callsTo(input_, cell).exact.value_or(0));
        const QString name = "solve" + toText(cell);
        Question question{
            .form = Question::Form::Number,
            .prompt = fill(Text::tr("Without a memo, how many times is %1 called?"), name),
            .explanation =
                fill(Text::tr("%1 is called once for each sequence of moves that leads there: %2 in all."),
                     name, calls),
            .askedView = viewOn(cell, view, Algorithm::Brute, 0),
            .revealedView = {},
            .correctNumbers = {calls}};
        question.askedView.settings.display.set(pictureKey, Picture::Tree);
        question.revealedView = question.askedView;
        question.revealedView.position.step = lastStep;
        return question;
    }

    /// A random one, the selected one, or else the next of the forward table or one near the middle.
    Cell reachableCell(const ViewState& view, Random* random) const {
        Cell cell{model_->size * 2 / 3, model_->size / 3};
        if (random) {
            cell = anyCell(*random);
        } else if (view.selection && !isOver(input_, *view.selection)) {
            cell = *view.selection;
        } else if (model_->forward && view.position.track != gameTrack) {
            cell = model_->forward->cellAt(std::min(view.position.step + 1, order_.length()));
        }
        return {std::max(cell.row, model_->firstReachable[cell.column]), cell.column};
    }

    Cell anyCell(Random& random) const {
        const int row = random.between(0, model_->size - 1);
        return {row, random.between(0, model_->size - 1)};
    }

    /// The selected cell, or else the next to be filled.
    Cell cellAfter(const ViewState& view) const {
        if (view.selection && !isOver(input_, *view.selection)) {
            return *view.selection;
        }
        return order_.cellAt(walkthroughOf(*model_, view)->nextFillStep());
    }

    ModelPtr model_;
    const Input& input_;
    FillOrder order_;
};

} // namespace

std::unique_ptr<const Exercises> makeExercises(ModelPtr model) {
    return std::make_unique<CardExercises>(std::move(model));
}

} // namespace stepboard::card
