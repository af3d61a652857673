#include "engine/card/cost.h"
#include "engine/card/table.h"
#include "engine/check/check.h"
#include "engine/coin/input.h"
#include "engine/snake/input.h"
#include "tests/support/inputs.h"
#include "tests/support/registry.h"

using namespace stepboard;
using namespace stepboard::testing;

/// Scoring, shrinking and clues, with functions in the place of programs.
class CheckingTest : public QObject {
    Q_OBJECT

    /// Checks a right program whose run `spoil` may change.
    template <typename Input>
    static CheckReport checkSpoiled(std::string_view id,
                                    const std::function<void(const Input&, Run&)>& spoil) {
        const Problem& problem = *findProblem(id);
        return check(problem, [&](const std::string& text) {
            const AnyInput input = readText(text, {&problem}).cases.front().input;
            Run run{.output = formatAnswer(problem.answer(input))};
            spoil(*input.as<Input>(), run);
            return run;
        });
    }

    static void timeOutIf(bool isSlow, Run& run) { run.end = isSlow ? Run::End::TimedOut : run.end; }

private Q_SLOTS:
    void theCoinGamesGroupsAddUp() {
        const std::map<int, int> scores{{1, 49}, {2, 40}, {3, 30}, {4, 49}, {5, 28}, {1000, 49}};
        for (const auto& [rounds, score] : scores) {
            const auto failAt = [wrong = rounds](const coin::Input& input, Run& run) {
                run.output += input.rounds == wrong ? "1" : "";
            };
            QCOMPARE(checkSpoiled<coin::Input>("coin", failAt).score, score);
        }
        const auto everyGame = [](const coin::Input& input, Run& run) { timeOutIf(input.rounds > 14, run); };
        QCOMPARE(checkSpoiled<coin::Input>("coin", everyGame).score, 49);
    }

    void bruteForceScores31ThoughItHasWorstCases() {
        const CheckReport report = checkSpoiled<card::Input>("card", [](const card::Input& input, Run& run) {
            timeOutIf(input.size() > 40 || card::costsByPileSize(input).back().brute.log10 > 6, run);
        });
        QCOMPARE(report.score, 31);
        QCOMPARE(report.mistakes, std::vector<std::string>{"too-slow"});
    }

    void aTimeOutIsShrunkAndItsConditionNamed() {
        int timeOuts = 0;
        const CheckReport report = checkSpoiled<card::Input>("card", [&](const card::Input& input, Run& run) {
            timeOutIf(input.size() > 22 && card::bestScore(input) == 0, run);
            timeOuts += run.end == Run::End::TimedOut ? 1 : 0;
        });
        QCOMPARE(report.score, 64);
        QCOMPARE(report.failure->input.as<card::Input>()->size(), 32);
        QCOMPARE(report.clues.feature, "scores-nothing");
        QCOMPARE(timeOuts, 2);
    }

    void aLongGameIsShownInFewLines() {
        const CheckReport report = checkSpoiled<snake::Input>("snake", [](const snake::Input&, Run& run) {
            run.output = std::stoi(run.output) > 100 ? "" : run.output;
        });
        QCOMPARE(report.failure->text, lines("51/0/1/50 D/"));
        QCOMPARE(report.clues.feature, "long-game");
    }

    void anOutputThatNeverChangesIsTheOnlyClue() {
        const CheckReport report = checkSpoiled<coin::Input>(
            "coin", [](const coin::Input&, Run& run) { std::ranges::replace(run.output, '1', '0'); });
        QCOMPARE(report.clues.constantOutput.value_or(""), "0");
        QCOMPARE(report.clues.feature, "");
    }
};

const RegisteredTest<CheckingTest> checkingTest;
#include "checking_test.moc"
