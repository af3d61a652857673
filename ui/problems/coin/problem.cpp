#include "ui/problems/coin/problem.h"

#include "engine/coin/generate.h"
#include "engine/coin/problem.h"
#include "ui/base/text.h"
#include "ui/problems/coin/scene.h"

#include <QJsonArray>

namespace stepboard::coin {
namespace {

class CoinUi final : public ProblemUi {
public:
    const Problem& engine() const override { return problem(); }
    QString name() const override { return Text::tr("Coin game"); }

    ProblemStatement statement() const override {
        return {
            Text::tr("Two players toss a coin, and stop as soon as one cannot catch up. Which final scores "
                     "are possible?"),
            {Text::tr("A game has K rounds. In each, Younghee tosses a coin and then Dongsu does."),
             Text::tr("Heads scores a point. Younghee's score is M and Dongsu's is N."),
             Text::tr("The game stops at once, even in the middle of a round, when one player could not even "
                      "tie by scoring on every remaining toss.")},
            Text::tr("The number of rounds K; the number of queries C; C lines with a score M N, each from 0 "
                     "to K."),
            Text::tr("A line for each query: 1 if a game can end with that score, and 0 if none can."),
            Text::tr("Let gap = |M − N| and left = K − max(M, N). A tie is always possible. Otherwise gap − "
                     "left may be at most 1 when Dongsu leads, and at most 2 when Younghee leads, because "
                     "she tosses first."),
            Text::tr(
                "From the Korea Olympiad in Informatics of 2015; problem 10837 of Baekjoon Online Judge."),
            {&fields::rounds, &fields::queryCount}};
    }

    std::vector<Setting> settings() const override {
        constexpr Range margins{0, 9};
        return {{&pictureKey,
                 Text::tr("Figure", "which kind is drawn"),
                 {{"chart", Text::tr("Score chart")}, {"game", Text::tr("Coins and score bars")}}},
                {&overlayKey,
                 Text::tr("Colour by"),
                 {{toText(overlayIds[0]), Text::tr("Winner")},
                  {toText(overlayIds[1]), Text::tr("Swapped scores")},
                  {toText(overlayIds[2]), Text::tr("Still in play")},
                  {toText(overlayIds[3]), Text::tr("Probability")}}},
                {&youngheeMarginKey, Text::tr("Younghee's margin"), {}, margins},
                {&dongsuMarginKey, Text::tr("Dongsu's margin"), {}, margins}};
    }

    std::vector<Option> tracks() const override { return {{"tosses", Text::tr("Tosses")}}; }

    std::vector<LayerOption> layers() const override {
        return {{layers::region, Text::tr("Every possible score")},
                {layers::queries, Text::tr("Queries")},
                {layers::bounds, Text::tr("Boundary lines")},
                {layers::path, Text::tr("Game path")},
                {layers::terms, Text::tr("The values of gap and left")},
                {layers::chart, Text::tr("Chart beside the coins")}};
    }

    FieldNames fieldNames(std::string_view field) const override {
        const std::map<std::string_view, FieldNames> text{
            {fields::rounds.id, {Text::tr("the number of rounds")}},
            {fields::queryCount.id,
             {Text::tr("the number of queries"), Text::tr("1 query"), Text::tr("%1 queries"),
              Text::tr("another query")}},
            {fields::younghee.id, {Text::tr("Younghee's score")}},
            {fields::dongsu.id, {Text::tr("Dongsu's score")}},
        };
        return text.at(field);
    }

    std::vector<Option> examples() const override {
        return {{"ten-rounds", Text::tr("Both sides of the boundary")},
                {"sample-1", Text::tr("Official sample")},
                {"first-toss-matters", Text::tr("(2, 0) but not (0, 2)")},
                {"one-round", Text::tr("One round allows everything")},
                {"every-tie", Text::tr("Every tie is possible")},
                {"mirror-pairs", Text::tr("Scores possible in only one order")},
                {"thousand-rounds", Text::tr("Half of all scores, at 1,000 rounds")}};
    }

    QStringList generatorLabels() const override {
        return {Text::tr("Mixed scores"), Text::tr("Scores on the boundary"), Text::tr("Swapped pairs"),
                Text::tr("Every score"), Text::tr("Maximum size")};
    }

    MistakeText mistakeText(std::string_view mistake) const override {
        const std::map<std::string_view, MistakeText> text{
            {"both-margin-1",
             {Text::tr("Both players get the margin 1"),
              Text::tr("Younghee tosses first, so her margin is 2.")}},
            {"both-margin-2",
             {Text::tr("Both players get the margin 2"),
              Text::tr("Dongsu tosses second, so his margin is 1.")}},
            {"swapped-margins",
             {Text::tr("The margins are swapped"),
              Text::tr("A lead may exceed the rounds left by 2 for Younghee (M), and by 1 for Dongsu (N).")}},
            {"no-margin",
             {Text::tr("There is no margin at all"),
              Text::tr(
                  "The toss that decides the game still counts: allow 2 for Younghee and 1 for Dongsu.")}},
            {"no-early-stop",
             {Text::tr("The early stop is ignored"),
              Text::tr("The game ends as soon as one player cannot catch up.")}},
        };
        if (text.contains(mistake)) {
            return text.at(mistake);
        }
        const Margins fitted = *Margins::forMistake(mistake);
        Settings showing;
        showing.comparison.formula.set(youngheeMarginKey, fitted.younghee);
        showing.comparison.formula.set(dongsuMarginKey, fitted.dongsu);
        return {fill(Text::tr("It allows Younghee a margin of %1, and Dongsu %2"), fitted.younghee,
                     fitted.dongsu),
                Text::tr("A lead may exceed the rounds left by 2 for Younghee (M), and by 1 for Dongsu (N)."),
                showing};
    }

    Listing faultyListing(std::string_view mistake, const QString& language) const override {
        return listingWith(language, Margins::forMistake(mistake));
    }

    void chooseTwoRuns(Settings& showing) const override { showing.display.set(pictureKey, Picture::Game); }

    QString featureText(std::string_view feature) const override {
        const std::map<std::string_view, QString> text{
            {"younghee-leads", Text::tr("Younghee leads")},
            {"dongsu-leads", Text::tr("Dongsu leads")},
            {"tie", Text::tr("the score is a tie")},
            {"impossible", Text::tr("the score is impossible")},
            {"odd-rounds", Text::tr("K is odd")},
            {"even-rounds", Text::tr("K is even")},
            {"several-queries", Text::tr("there is more than one query")},
        };
        return text.at(feature);
    }

    QString sizeLetter() const override { return "K"; }

    /// The program's own region, from one more run that asks it about every score.
    FailureAnalysis analyzeFailure(const Trial& failure, const Method& /*rules*/,
                                   const Runner& program) const override {
        constexpr int maxRounds = 300;
        const int rounds = failure.input.as<Input>()->rounds;
        std::string verdicts =
            rounds <= maxRounds ? program(write(everyScore(rounds))).output : std::string();
        std::erase_if(verdicts, [](char c) { return c <= ' '; });
        const bool usable = countOf(verdicts) == (rounds + 1) * (rounds + 1) &&
                            verdicts.find_first_not_of("01") == std::string::npos;
        return {usable ? verdicts : std::string()};
    }

    QStringList hints() const override {
        return {Text::tr("List the possible final scores for K = 2 and K = 3 by hand. Which are missing?"),
                Text::tr("Look at the moment just before the leader's last point. Could the other player "
                         "still tie then?"),
                Text::tr("That point comes in round max(M, N) at the earliest. Count the other player's "
                         "remaining tosses, which depend on who tosses first.")};
    }

    ScenePtr solve(const AnyInput& input, const Method& /*method*/, const Comparison& comparison,
                   const Progress& /*progress*/) const override {
        return makeScene(std::make_shared<Model>(input.as<Input>(), comparison));
    }

    QJsonObject jsonReport(const AnyInput& input, const Method& method,
                           std::optional<Cell> selection) const override {
        QJsonArray verdicts;
        for (const int verdict : engine().answer(input, method)) {
            verdicts.append(verdict);
        }
        QJsonObject report{{"answer", verdicts}};
        if (selection) {
            const TossSequence game(input.as<Input>()->rounds, scoreOf(*selection));
            report["tosses"] = game.reachesTarget() ? QJsonValue(toText(game.letters())) : QJsonValue();
        }
        return report;
    }

    GridShape gridOf(const AnyInput& input) const override { return chartShapeOf(*input.as<Input>()); }
    std::pair<QString, QString> coordinateNames() const override {
        return {Text::tr("Younghee's score M"), Text::tr("Dongsu's score N")};
    }
};

} // namespace

const ProblemUi& problemUi() {
    static const CoinUi instance;
    return instance;
}

} // namespace stepboard::coin
