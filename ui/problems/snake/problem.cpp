#include "ui/problems/snake/problem.h"

#include "engine/snake/find_snake.h"
#include "engine/snake/problem.h"
#include "ui/base/text.h"
#include "ui/problems/snake/captions.h"
#include "ui/problems/snake/run_picture.h"
#include "ui/problems/snake/scene.h"

namespace stepboard::snake {
namespace {

class SnakeUi final : public ProblemUi {
public:
    const Problem& engine() const override { return problem(); }
    QString name() const override { return Text::tr("Snake"); }

    ProblemStatement statement() const override {
        return {
            Text::tr("A snake crawls over a square board, eating apples. In which second does it crash?"),
            {Text::tr("The snake starts on (1, 1), one cell long, facing right."),
             Text::tr("Each second the head moves one cell. If it hits the wall or the body, the game ends "
                      "in that second."),
             Text::tr("If the new cell has an apple, the snake eats it and the tail stays. Otherwise the "
                      "tail moves forward one cell."),
             Text::tr("Then the snake makes the turn set for that second, if any: L is left and D is right. "
                      "After the last turn, it goes straight on."),
             Text::tr("In the original problem the head moves first, so the cell that the tail is about to "
                      "leave still counts as body. Under the tail-first rule the head may enter it.")},
            Text::tr("The board size N; the number of apples K; K lines with a row and a column; the number "
                     "of turns L; L lines with a second, counted from the start, and L or D."),
            Text::tr("The second in which the game ends."),
            Text::tr("Keep the body in a deque, from tail to head, and a grid of occupied cells. Each second "
                     "is then a push and at most one pop."),
            Text::tr(
                "From a Croatian high-school competition of 2005; problem 3190 of Baekjoon Online Judge."),
            {&fields::size, &fields::appleCount, &fields::turnCount, &fields::turnTime}};
    }

    std::vector<Setting> settings() const override {
        return {{.key = &ruleKey,
                 .title = Text::tr("Rule"),
                 .options = {{toText(tailRuleIds[0]), nameOf(TailRule::HeadFirst)},
                             {toText(tailRuleIds[1]), nameOf(TailRule::TailFirst)}},
                 .isRule = true}};
    }

    std::vector<Option> tracks() const override {
        return {{"seconds", Text::tr("Second by second")}, {fineTrack, Text::tr("Detailed steps")}};
    }

    std::vector<LayerOption> layers() const override {
        return {{layers::trail, Text::tr("Trail")},
                {layers::turns, Text::tr("Turning points")},
                {layers::occupied, Text::tr("Occupied grid")},
                {layers::compare, Text::tr("Both rules side by side")}};
    }

    FieldNames fieldNames(std::string_view field) const override {
        const std::map<std::string_view, FieldNames> text{
            {fields::size.id, {Text::tr("the board size")}},
            {fields::appleCount.id,
             {Text::tr("the number of apples"), Text::tr("1 apple"), Text::tr("%1 apples"),
              Text::tr("another apple")}},
            {fields::appleRow.id, {Text::tr("an apple's row")}},
            {fields::appleColumn.id, {Text::tr("an apple's column")}},
            {fields::turnCount.id,
             {Text::tr("the number of turns"), Text::tr("1 turn"), Text::tr("%1 turns"),
              Text::tr("another turn")}},
            {fields::turnTime.id, {Text::tr("a turn time")}},
            {fields::turnSide.id, {Text::tr("a turn's letter, L or D")}},
        };
        return text.at(field);
    }

    QString ownErrorText(const Diagnostic& diagnostic) const override {
        const QString found = toText(diagnostic.found);
        if (diagnostic.subject == diagnosticIds::appleOnStart) {
            return Text::tr(
                "expected an apple on a free cell, but found one on (1, 1), where the snake starts");
        }
        if (diagnostic.subject == diagnosticIds::turnNotLater) {
            return fill(Text::tr("turn times must increase: expected a time after %1, but found “%2”"),
                        diagnostic.actual, found);
        }
        if (diagnostic.subject == diagnosticIds::appleTwice) {
            return fill(Text::tr("the apple “%1” is listed twice, and counts once"), found);
        }
        return fill(Text::tr("expected a turn, L or D (right is written D), but found “%1”"), found);
    }

    std::vector<Option> examples() const override {
        return {{"bites-its-body", Text::tr("Long enough to bite itself")},
                {"sample-1", fill(Text::tr("Official sample %1"), 1)},
                {"sample-2", fill(Text::tr("Official sample %1"), 2)},
                {"sample-3", fill(Text::tr("Official sample %1"), 3)},
                {"turn-after-move", Text::tr("The turn comes after the move")},
                {"apple-eaten-once", Text::tr("An apple is eaten only once")},
                {"straight-on", Text::tr("Straight on after the last turn")},
                {"tail-chase", Text::tr("Chasing its own tail")},
                {"fills-the-board", Text::tr("Filling the whole board")}};
    }

    QStringList generatorLabels() const override {
        return {Text::tr("Lives long and eats"), Text::tr("Fills the board"), Text::tr("Chases its tail"),
                Text::tr("Crowded and random"), Text::tr("Maximum size")};
    }

    MistakeText mistakeText(std::string_view mistake) const override {
        const std::map<std::string_view, MistakeText> text{
            {"tail-first",
             {Text::tr("Follows the tail-first rule; the judge does not"),
              Text::tr("For the judge, test the body before the tail moves.")}},
            {"head-first",
             {Text::tr("Follows the judge's head-first rule, not the selected rule"),
              Text::tr("For tail first, move the tail before testing the body.")}},
            {"apple-stays",
             {Text::tr("An eaten apple stays on the board"), Text::tr("Remove the apple when it is eaten.")}},
            {"start-unmarked",
             {Text::tr("The start cell is never marked as body"),
              Text::tr("Mark (1, 1) as occupied before the first move.")}},
            {"relative-times",
             {Text::tr("X is read as the time since the last turn"),
              Text::tr("X counts from the start of the game.")}},
            {"turn-before-move",
             {Text::tr("The turn is made before the move"),
              Text::tr("Turn at the end of second X, after its move.")}},
            {"swapped-turns",
             {Text::tr("L and D are swapped"), Text::tr("L is anticlockwise and D is clockwise.")}},
            {"swapped-axes",
             {Text::tr("Row and column are swapped"), Text::tr("An apple's first number is its row.")}},
            {"apples-from-zero",
             {Text::tr("Apples are read from 0"), Text::tr("Rows and columns in the input count from 1.")}},
            {"wall-too-near",
             {Text::tr("The wall is one cell too near"), Text::tr("Row N and column N are on the board.")}},
            {"wall-too-far",
             {Text::tr("The wall is one cell too far"),
              Text::tr("Row N + 1 and column N + 1 are beyond the wall.")}},
            {"wall-at-zero",
             {Text::tr("The top and left walls are one cell too far"),
              Text::tr("Row 0 and column 0 are beyond the wall.")}},
            {"stops-after-turns",
             {Text::tr("The game stops after the last turn"),
              Text::tr("Go straight on until the snake crashes.")}},
            {"one-short",
             {Text::tr("The answer is one second short"), Text::tr("The second of the crash counts too.")}},
        };
        return text.at(mistake);
    }

    Listing faultyListing(std::string_view mistake, const QString& language) const override {
        const QString path = resource("listings/deque." + language);
        return Listing::load(path, {toText(mistake)}).hidingDifferencesFrom(Listing::load(path));
    }

    QString featureText(std::string_view feature) const override {
        const std::map<std::string_view, QString> text{
            {"turns-left", Text::tr("the snake turns left")},
            {"turns-right", Text::tr("the snake turns right")},
            {"winds-left", Text::tr("the snake has turned left more often than right")},
            {"circles-left", Text::tr("the snake turns a full circle to the left")},
            {"circles-right", Text::tr("the snake turns a full circle to the right")},
            {"eats", Text::tr("the snake eats an apple")},
            {"no-apples", Text::tr("there are no apples")},
            {"late-turn", Text::tr("a turn is set for after second 100")},
            {"long-game", Text::tr("the game lasts more than 100 seconds")},
            {"outlives-turns", Text::tr("the game goes on after the last turn")},
            {"turns-left-over", Text::tr("the game ends before the last turn")},
            {"hits-body", Text::tr("the snake runs into its body")},
            {"hits-wall", Text::tr("the snake runs into the wall")},
        };
        return text.at(feature);
    }

    /// Runs the program with only the first turns, adding one at a time. The judge requires at least one
    /// turn, so "no turns" is written as one turn that comes too late to matter.
    FailureAnalysis analyzeFailure(const Trial& failure, const Method& rules,
                                   const Runner& program) const override {
        const std::vector<Turn>& turns = failure.input.as<Input>()->turns;
        const auto isRightOn = [&](const Input& input) {
            return numberPrintedBy(program(write(input))) == Solution(input, Rules::of(rules)).answer();
        };
        Input shorter = *failure.input.as<Input>();
        for (int count = 0; count <= countOf(turns); ++count) {
            shorter.turns = count > 0 ? std::vector(turns.begin(), turns.begin() + count)
                                      : std::vector<Turn>{{fields::turnTime.judgeLimits.high}};
            if (isRightOn(shorter)) {
                continue;
            }
            if (count == 0) {
                return {.clue = [] { return Text::tr("With all the turns removed, it is still wrong."); }};
            }
            const Turn turn = turns[count - 1];
            // If it gets a game right that goes on from this turn in another way, the turn is not the
            // trouble.
            for (const Side side : {Side::Left, Side::Right}) {
                Input other = shorter;
                other.turns.push_back({turn.second + 1, side});
                if (other.turns.back().second <= fields::turnTime.judgeLimits.high && isRightOn(other)) {
                    return {};
                }
            }
            return {.divergesAt = std::min(turn.second, failure.expected.front()), .clue = [=] {
                        return fill(count == 1
                                        ? Text::tr("It is correct with all the turns removed, and goes wrong "
                                                   "once the first is added: %2 at second %3.")
                                        : Text::tr("It is correct up to turn %1, and goes wrong once the "
                                                   "next is added: %2 at second %3."),
                                    count - 1, QString(letterOf(turn.side)), turn.second);
                    }};
        }
        return {};
    }

    std::vector<AnyInput> probeInputs() const override {
        return mapToList<std::vector<AnyInput>>(snake::probeInputs(), &AnyInput::of<Input>);
    }

    RunReadings findReadings(std::span<const RecordedRun> probes, const Method& rules) const override {
        return runReadingsOf(findSnake(probes, Rules::of(rules)));
    }

    QStringList hints() const override {
        return {Text::tr("Play the game one second at a time. What must you know about the snake to make its "
                         "next move?"),
                Text::tr("In one second only two cells change: one at the head, and one at the tail."),
                Text::tr("Keep the body's cells in order, so that you can add at one end and remove at the "
                         "other. Test for a crash before the tail moves, and turn after the move.")};
    }

    ScenePtr solve(const AnyInput& input, const Method& method, const Comparison& comparison,
                   const Progress& /*progress*/) const override {
        return makeScene(std::make_shared<Model>(input.as<Input>(), method, comparison.mistake));
    }

    QJsonObject jsonReport(const AnyInput& input, const Method& method,
                           std::optional<Cell> /*selection*/) const override {
        const Solution game(*input.as<Input>(), Rules::of(method));
        QJsonObject answers;
        for (const TailRule rule : {TailRule::HeadFirst, TailRule::TailFirst}) {
            answers[toText(tailRuleIds[static_cast<int>(rule)])] =
                Solution(*input.as<Input>(), {rule}).answer();
        }
        return {{"answer", game.answer()},
                {"cause", game.ending() == Ending::Wall ? "wall" : "body"},
                {"answers", answers}};
    }

    QString answerNote(const AnyInput& input, const Method& method) const override {
        const Model model(input.as<Input>(), method);
        return ruleWarning(model.game, model.otherGame);
    }

    GridShape gridOf(const AnyInput& input) const override { return boardShapeOf(*input.as<Input>()); }
};

} // namespace

const ProblemUi& problemUi() {
    static const SnakeUi instance;
    return instance;
}

} // namespace stepboard::snake
