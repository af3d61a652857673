#include "ui/problems/snake/exercises.h"

#include "engine/snake/similar_input.h"
#include "ui/base/text.h"
#include "ui/problems/snake/captions.h"
#include "ui/problems/snake/play.h"

namespace stepboard::snake {
namespace {

constexpr int largestPaperBoard = 15;
constexpr int maxPaperSeconds = 80;
constexpr int maxPaperTurns = 24;
constexpr int tracedSeconds = 13;
constexpr int maxTracedCells = 9;

bool showsTurns(const ViewState& view) {
    return view.parts.panels && view.parts.panels->contains("turns");
}

class SnakeExercises final : public Exercises {
public:
    explicit SnakeExercises(ModelPtr model) : model_(std::move(model)), game_(model_->game) {}

    std::vector<Option> questionKinds() const override {
        std::vector<Option> kinds{{"when", Text::tr("When does it end?")},
                                  {"how", Text::tr("How does it end?")}};
        if (game_.lastSafeSecond() > 0) {
            kinds.insert(kinds.begin(),
                         {{"head", Text::tr("Where is the head?")}, {"grows", Text::tr("Does it grow?")}});
        }
        return kinds;
    }

    Question question(const QString& kind, const ViewState& view, Random* random) const override {
        const int now = std::min(snapshotOf(game_, view).second, game_.lastSecond() - 1);
        if (kind == "head" || kind == "grows") {
            const int latest = game_.lastSafeSecond() - 1;
            int from = random ? random->between(0, latest) : std::min(now, latest);
            if (random && kind == "grows" && !game_.meals().empty() && random->oneIn(2)) {
                from = game_.meals()[random->between(0, countOf(game_.meals()) - 1)] - 1;
            }
            return kind == "head" ? whereIsTheHead(view, from) : doesItGrow(view, from);
        }
        Question question = between(
            view, random ? std::max(0, game_.lastSecond() - random->between(3, 8)) : now, game_.lastSecond());
        const int from = static_cast<int>(question.askedView.position.step);
        if (kind == "when") {
            question.form = Question::Form::Number;
            question.prompt = fill(Text::tr("This is second %1. In which second does the game end?"), from);
            question.correctNumbers = {game_.answer()};
        } else {
            question.prompt = fill(Text::tr("This is second %1. What will the head run into?"), from);
            question.options = QStringList{Text::tr("The wall"), Text::tr("Its own body")};
            question.correctNumbers = {game_.ending() == Ending::Wall ? 0 : 1};
        }
        question.prompt += showsTurns(view) ? QString() : turnsAhead(from);
        return question;
    }

    GameBoard play(const ViewState& view, std::span<const Moves> games) const override {
        return snake::play(*model_, view, games.back());
    }

    Moves exampleGame() const override { return movesOf(game_); }

    std::optional<AnyInput> similarInput(Random& random) const override {
        const std::optional<Input> made = snake::similarInput(*model_->input, game_.rules(), random);
        return made ? std::optional(AnyInput::of(*made)) : std::nullopt;
    }

    Outcome<Worksheet> worksheet(const ViewState& view) const override {
        const Input& input = *model_->input;
        if (input.size > largestPaperBoard || game_.lastSecond() > maxPaperSeconds ||
            countOf(input.turns) > maxPaperTurns) {
            return Failure{fill(Text::tr("this input is too large for a worksheet: the limits are a board of "
                                         "%1, %2 turns and %3 seconds"),
                                largestPaperBoard, maxPaperTurns, maxPaperSeconds)};
        }
        const Settings rule{view.settings.method};
        const int middle = std::min(input.size + 2, game_.lastSafeSecond());
        Worksheet sheet{
            Text::tr("Trace the snake's path, second by second. It grows on each apple that is drawn. L is a "
                     "left turn and D a right turn, made after that second's move.") +
                ' ' +
                (game_.rules().tail == TailRule::HeadFirst
                     ? Text::tr("The head moves before the tail, so it may not enter the tail's cell.")
                     : Text::tr("The tail moves before the head, so the head may enter its cell.")) +
                turnsAhead(0, maxPaperTurns).replace(0, 1, '\n'),
            {{fill(Text::tr("Where is the head after second %1?"), middle), toText(game_.path()[middle])},
             {Text::tr("Where is the tail just before the crash?"),
              toText(game_.bodyAt(game_.lastSafeSecond()).front())},
             {Text::tr("In which second does the game end?"), toText(game_.answer())},
             {Text::tr("Which cell does the head run into, and what is there?"),
              fill(game_.ending() == Ending::Wall ? Text::tr("%1, the wall") : Text::tr("%1, its body"),
                   game_.path().back())}},
            {.settings = rule},
            {.settings = rule, .position = {.step = game_.lastSecond()}}};
        sheet.answerKeyView.setLayerVisible(layers::turns, true);
        sheet.trace = trace();
        return sheet;
    }

private:
    /// Returns the trace table. It always has the same number of rows, so its length does not reveal the
    /// answer.
    std::vector<QStringList> trace() const {
        std::vector<QStringList> rows{
            {Text::tr("Second"), Text::tr("Head"), Text::tr("Body (deque), tail to head")}};
        for (int second = 0; second <= tracedSeconds; ++second) {
            QStringList cells;
            if (second <= game_.lastSafeSecond()) {
                std::ranges::transform(game_.bodyAt(second), std::back_inserter(cells),
                                       [](Cell cell) { return toText(cell); });
            } else if (second == game_.lastSecond()) {
                cells << Text::tr("The game ends");
            }
            if (cells.size() > maxTracedCells) {
                cells = cells.first(2) + QStringList("…") + cells.last(maxTracedCells - 3);
            }
            rows.push_back({toText(second),
                            second <= game_.lastSecond() ? toText(game_.path()[second]) : QString(),
                            cells.join(' ')});
        }
        return rows;
    }

    Question between(ViewState view, int from, int to) const {
        view.selection.reset();
        view.position = {{}, from};
        Question question{.prompt = {},
                          .explanation = captionOf(game_, snapshotAt(game_, to)),
                          .askedView = view,
                          .revealedView = view};
        question.revealedView.position.step = to;
        return question;
    }

    /// Returns a sentence that lists the coming turns, because a projector may show the figure without the
    /// input.
    QString turnsAhead(int second, int most = 6) const {
        const auto turns = std::span(model_->input->turns).subspan(game_.turnsMadeBy(second));
        QStringList parts;
        for (const Turn turn : turns.first(std::min(most, countOf(turns)))) {
            parts << QString("%1\u00A0%2").arg(turn.second).arg(letterOf(turn.side));
        }
        if (countOf(turns) > most) {
            parts.back() += "…";
        }
        return ' ' + (parts.isEmpty() ? Text::tr("There are no more turns.")
                                      : fill(Text::tr("Upcoming turns: %1"), parts.join(", ")));
    }

    Question whereIsTheHead(const ViewState& view, int from) const {
        const int to = std::min(from + 3, game_.lastSafeSecond());
        Question question = between(view, from, to);
        question.form = Question::Form::OneCell;
        question.prompt =
            fill(Text::tr("This is second %1. Mark the cell where the head is after second %2."), from, to) +
            (showsTurns(view) ? QString() : turnsAhead(from, 3));
        question.correctCells = {game_.path()[to]};
        return question;
    }

    Question doesItGrow(const ViewState& view, int from) const {
        Question question = between(view, from, from + 1);
        question.prompt =
            fill(Text::tr("This is second %1, and the snake faces %2. Does it grow in the next second?"),
                 from, nameOf(game_.directionAt(from)));
        question.options = QStringList{Text::tr("Yes"), Text::tr("No")};
        question.correctNumbers = {game_.eatsAt(from + 1) ? 0 : 1};
        return question;
    }

    ModelPtr model_;
    const Solution& game_;
};

} // namespace

std::unique_ptr<const Exercises> makeExercises(ModelPtr model) {
    return std::make_unique<SnakeExercises>(std::move(model));
}

} // namespace stepboard::snake
