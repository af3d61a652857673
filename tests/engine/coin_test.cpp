#include "engine/coin/score_probabilities.h"
#include "engine/coin/toss_sequence.h"
#include "tests/support/inputs.h"
#include "tests/support/naive.h"
#include "tests/support/registry.h"

#include <cmath>

using namespace stepboard;
using namespace stepboard::coin;
using namespace stepboard::testing;

namespace {

template <typename Visit>
void forEachScore(int rounds, Visit visit) {
    for (int m = 0; m <= rounds; ++m) {
        for (int n = 0; n <= rounds && !QTest::currentTestFailed(); ++n) {
            visit(Score{m, n});
        }
    }
}

} // namespace

class CoinTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void publishedSample() { QCOMPARE(answersOf(readText(lines(coinSample))), "1 0 1 0"); }

    void knownCounts() {
        for (const auto& [size, expected] :
             std::map<int, int>{{1, 4}, {2, 8}, {3, 13}, {5, 26}, {10, 76}, {1000, 502'501}}) {
            const int rounds = size;
            int count = 0;
            forEachScore(rounds, [&](Score score) { count += isPossible(rounds, score) ? 1 : 0; });
            QCOMPARE(count, expected);
        }
    }

    void everythingAgreesWithTheTossByTossSearch() {
        for (int rounds = 1; rounds <= 24; ++rounds) {
            const naive::CoinGames games = naive::playEveryCoinGame(rounds);
            const ScoreProbabilities chances(rounds);
            double likeliest = 0;
            forEachScore(rounds, [&](Score score) {
                const auto found = games.finalChances.find({score.m, score.n});
                const double chance = found == games.finalChances.end() ? 0 : found->second;
                likeliest = std::max(likeliest, chance);
                QCOMPARE(isPossible(rounds, score), chance > 0);
                QCOMPARE(2 * score.n - score.m <= dongsuBound(rounds) &&
                             2 * score.m - score.n <= youngheeBound(rounds),
                         chance > 0);
                QVERIFY(std::abs(std::exp(chances.logProbability(score)) - chance) <= chance * 1e-10);
                for (int tosses = 0; tosses <= 2 * rounds; ++tosses) {
                    QCOMPARE(scoreStatusAfter(rounds, score, tosses) == ScoreStatus::InPlay,
                             games.inPlayAfter[tosses].contains({score.m, score.n}));
                }
            });
            QVERIFY(std::abs(std::exp(chances.maxLogProbability()) - likeliest) < 1e-10);
        }
    }

    void everyRefutationEndsOnTheClosestScore() {
        for (int rounds = 1; rounds <= 24; ++rounds) {
            const naive::CoinGames games = naive::playEveryCoinGame(rounds);
            forEachScore(rounds, [&](Score score) {
                Score closest = score;
                while (!games.finalChances.contains({closest.m, closest.n})) {
                    --(score.m > score.n ? closest.m : closest.n);
                }
                const TossSequence game(rounds, score);
                QVERIFY(game.scoreAfter(game.length()) == closest);
            });
        }
        QCOMPARE(TossSequence(6, {0, 4}).letters(), "THTHTHT");
    }

    void chancesSumToOne() {
        for (const int rounds : {1, 2, 77, 1000}) {
            const ScoreProbabilities chances(rounds);
            double sum = 0;
            forEachScore(rounds, [&](Score score) { sum += std::exp(chances.logProbability(score)); });
            QVERIFY(std::abs(sum - 1) < 1e-9);
        }
    }

    void everyGameReplaysToItsScoreAndStopsByTheRule() {
        for (int rounds = 1; rounds <= 30; ++rounds) {
            forEachScore(rounds, [&](Score target) {
                const TossSequence game(rounds, target);
                Score score;
                int tosses = 0;
                for (const char letter : game.letters()) {
                    QVERIFY(!naive::coinGameStops(rounds, score.m, score.n, tosses));
                    (tosses++ % 2 == 0 ? score.m : score.n) += letter == 'H' ? 1 : 0;
                    QVERIFY(game.scoreAfter(tosses) == score);
                }
                QVERIFY(naive::coinGameStops(rounds, score.m, score.n, tosses));
                QCOMPARE(score == target, isPossible(rounds, target));
                QVERIFY(game.scoreAfter(2 * rounds) == target);
            });
        }
    }

    void theLargestGameHasNoOverflow() {
        const TossSequence game(100'000, {99'999, 100'000});
        QVERIFY((game.scoreAfter(game.length()) == Score{99'999, 100'000}));
    }

    void onlyTheTrueMarginsFitEveryScore() {
        for (int younghee = 0; younghee <= 4; ++younghee) {
            for (int dongsu = 0; dongsu <= 4; ++dongsu) {
                bool fits = true;
                forEachScore(10, [&](Score s) {
                    fits = fits && isPossible(10, s, {younghee, dongsu}) == isPossible(10, s);
                });
                QCOMPARE(fits, younghee == 2 && dongsu == 1);
            }
        }
    }
};

const RegisteredTest<CoinTest> coinTest;
#include "coin_test.moc"
