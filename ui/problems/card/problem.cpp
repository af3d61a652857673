#include "ui/problems/card/problem.h"

#include "engine/card/find_table.h"
#include "engine/card/problem.h"
#include "ui/base/text.h"
#include "ui/problems/card/captions.h"
#include "ui/problems/card/program_table.h"
#include "ui/problems/card/run_picture.h"
#include "ui/problems/card/scene.h"

namespace stepboard::card {
namespace {

Settings showing(Algorithm algorithm, Picture picture) {
    Settings settings;
    settings.method.set(algorithmKey, algorithm);
    settings.display.set(pictureKey, picture);
    return settings;
}

class CardUi final : public ProblemUi {
public:
    const Problem& engine() const override { return problem(); }
    QString name() const override { return Text::tr("Card game"); }

    ProblemStatement statement() const override {
        return {
            Text::tr("Play through two piles of cards. A right card scores if it is smaller than the left "
                     "card. What is the best score?"),
            {Text::tr("There are two piles of N cards, left and right. Only the top cards count."),
             Text::tr("You may always discard the left card, or discard both cards. That scores nothing."),
             Text::tr("Only when the right card is strictly smaller than the left, you may take the right "
                      "card and score its number."),
             Text::tr("The game ends when either pile is empty.")},
            Text::tr("The number of cards N; a line with the left pile from the top; a line with the right "
                     "pile from the top."),
            Text::tr("The best score."),
            Text::tr(
                "Let dp[i][j] be the best score you can still earn after i left cards and j right cards are "
                "gone. It is 0 when a pile is empty, and otherwise the largest of dp[i+1][j], dp[i+1][j+1] "
                "and, if the right card may be taken, right[j] + dp[i][j+1]. The answer is dp[0][0]."),
            Text::tr(
                "From the Korea Olympiad in Informatics of 2015; problem 10835 of Baekjoon Online Judge."),
            {&fields::size, &fields::left, &fields::right}};
    }

    std::vector<Setting> settings() const override {
        Setting algorithm{&algorithmKey, Text::tr("Algorithm")};
        for (const Algorithm each :
             {Algorithm::Table, Algorithm::Memo, Algorithm::Brute, Algorithm::Forward}) {
            algorithm.options.push_back({toText(algorithmIds[static_cast<int>(each)]), nameOf(each)});
        }
        return {algorithm,
                {&pictureKey,
                 Text::tr("Figure", "which kind is drawn"),
                 {{"table", Text::tr("DP table")},
                  {"cost", Text::tr("Cost of each algorithm")},
                  {"tree", Text::tr("Call tree")},
                  {"piles", Text::tr("Card piles")}}}};
    }

    std::vector<Option> tracks() const override {
        return {{"algorithm", Text::tr("Algorithm steps")}, {gameTrack, Text::tr("Optimal game")}};
    }

    std::vector<LayerOption> layers() const override {
        return {{layers::arrows, Text::tr("Arrows")},
                {layers::path, Text::tr("Best path")},
                {layers::unreachable, Text::tr("Dim unreachable cells")},
                {layers::compare, Text::tr("Memo and table side by side")},
                {layers::table, Text::tr("Table beside the tree")}};
    }

    FieldNames fieldNames(std::string_view field) const override {
        if (field == fields::size.id) {
            return {Text::tr("the number of cards in a pile"), Text::tr("1 card"), Text::tr("%1 cards")};
        }
        return {field == fields::left.id ? Text::tr("a left card") : Text::tr("a right card")};
    }

    std::vector<Option> examples() const override {
        return {{"seven-cards", Text::tr("Seven cards per pile")},
                {"sample-1", fill(Text::tr("Official sample %1"), 1)},
                {"sample-2", fill(Text::tr("Official sample %1"), 2)},
                {"equal-cards", Text::tr("An equal card cannot be taken")},
                {"discard-both", Text::tr("Discarding both is better")},
                {"one-tall-card", Text::tr("One high card takes the whole pile")},
                {"out-of-reach", Text::tr("The highest cell is unreachable")},
                {"brute-force-limit", Text::tr("Ten cards, twelve million states")}};
    }

    QStringList generatorLabels() const override {
        return {Text::tr("Mixed cards"), Text::tr("Many ties"), Text::tr("Every card can be taken"),
                Text::tr("Few cards can be taken"), Text::tr("Maximum size")};
    }

    MistakeText mistakeText(std::string_view mistake) const override {
        const std::map<std::string_view, MistakeText> text{
            {"less-or-equal",
             {Text::tr("An equal card is taken"),
              Text::tr("Take the right card only when it is strictly smaller.")}},
            {"reversed-comparison",
             {Text::tr("The comparison is reversed"),
              Text::tr("The right card must be smaller than the left, not larger.")}},
            {"no-discard-both",
             {Text::tr("“Discard both” is missing"),
              Text::tr("Also try discarding both top cards, which leads from (i, j) to (i+1, j+1).")}},
            {"unreachable-start",
             {Text::tr("A forward table scores from unreachable states"),
              Text::tr("Start every cell but f[0][0] as unreached, and skip those."),
              showing(Algorithm::Forward, Picture::Table)}},
            {"greedy",
             {Text::tr("Greedy: only ever discards the left card"),
              Text::tr("When a card cannot be taken, compare both ways to discard with a table.")}},
            {"greedy-discard-both",
             {Text::tr("Greedy: always discards both cards"),
              Text::tr("When a card cannot be taken, compare both ways to discard with a table.")}},
            {"too-slow",
             {Text::tr("Too slow: no memo, or 0 used for “not computed”"),
              Text::tr("Store every result, and mark unknown cells with −1."),
              showing(Algorithm::Brute, Picture::Cost)}},
            {"recursion-too-deep",
             {Text::tr("The recursion is too deep"),
              Text::tr("It goes up to 2N calls deep: raise the limit, or fill the table with loops."),
              showing(Algorithm::Memo, Picture::Table)}},
        };
        return text.at(mistake);
    }

    Listing faultyListing(std::string_view mistake, const QString& language) const override {
        const QString unlessGreedy = mistake == "unreachable-start" ? "forward." : "table.";
        const QString path =
            resource("listings/" + (mistake.starts_with("greedy") ? "greedy." : unlessGreedy) + language);
        return Listing::load(path, {toText(mistake)}).hidingDifferencesFrom(Listing::load(path));
    }

    QString featureText(std::string_view feature) const override {
        const std::map<std::string_view, QString> text{
            {"equal-cards", Text::tr("both piles have a card of the same number")},
            {"scores-nothing", Text::tr("the best score is 0")},
            {"takes-all", Text::tr("every right card can be taken")},
            {"one-card", Text::tr("each pile has a single card")},
            {"mixed-digits", Text::tr("some cards have more digits than others (9 comes after 10 as text)")},
            {"over-32767", fill(Text::tr("the score exceeds %1"), INT16_MAX)},
            {"over-65535", fill(Text::tr("the score exceeds %1"), UINT16_MAX)},
            {"must-discard-both", Text::tr("the optimal game must discard both cards")},
        };
        return text.at(feature);
    }

    FailureAnalysis analyzeFailure(const Trial& failure, const Method& /*rules*/,
                                   const Runner& program) const override {
        return analyzeProgramTable(failure.input.as<Input>(), program);
    }

    std::vector<AnyInput> probeInputs() const override {
        return mapToList<std::vector<AnyInput>>(card::probeInputs(), &AnyInput::of<Input>);
    }

    RunReadings findReadings(std::span<const RecordedRun> probes, const Method& /*rules*/) const override {
        return runReadingsOf(findTable(probes));
    }

    QStringList hints() const override {
        return {Text::tr("Taking a card whenever you may is easy. The hard choice is what to discard, so try "
                         "every move."),
                Text::tr("Different games reach the same position. Two numbers describe it: how many cards "
                         "are gone from each pile."),
                Text::tr("Store the best score for each such position in a table. One cell follows from at "
                         "most three of its neighbours.")};
    }

    ScenePtr solve(const AnyInput& input, const Method& method, const Comparison& comparison,
                   const Progress& progress) const override {
        const auto model = std::make_shared<Model>(input.as<Input>(), method, comparison.mistake, progress);
        model->programTable = programTableOf(*model->input, comparison);
        return makeScene(model);
    }

    QJsonObject jsonReport(const AnyInput& input, const Method& /*method*/,
                           std::optional<Cell> /*selection*/) const override {
        const Table table(input.as<Input>());
        return {{"answer", table.answer()}, {"moves", toText(table.bestGame().letters())}};
    }

    GridShape gridOf(const AnyInput& input) const override { return tableShapeOf(*input.as<Input>()); }
};

} // namespace

const ProblemUi& problemUi() {
    static const CardUi instance;
    return instance;
}

} // namespace stepboard::card
