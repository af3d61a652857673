#include "engine/card/brute_force.h"
#include "engine/card/call_tree.h"
#include "engine/card/cost.h"
#include "engine/card/forward_table.h"
#include "engine/card/memo_search.h"
#include "engine/card/problem.h"
#include "engine/card/table.h"
#include "tests/support/inputs.h"
#include "tests/support/naive.h"
#include "tests/support/registry.h"

#include <cmath>

using namespace stepboard;
using namespace stepboard::card;
using namespace stepboard::testing;

namespace {

using Shared = std::shared_ptr<const Input>;

template <typename Check>
void forSmallPiles(Check check) {
    Random random(11);
    for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
        check(anySmallInput(problem(), random, 6).as<Input>());
    }
}

void verifyBestGame(const Input& input, const Table& table) {
    int i = 0;
    int j = 0;
    int score = 0;
    for (const char move : table.bestGame().letters()) {
        QVERIFY(i < input.size());
        QVERIFY(j < input.size());
        QVERIFY(move != 'R' || input.right[j] < input.left[i]);
        score += move == 'R' ? input.right[j] : 0;
        i += move == 'R' ? 0 : 1;
        j += move == 'L' ? 0 : 1;
    }
    QVERIFY(i == input.size() || j == input.size());
    QCOMPARE(score, table.answer());
}

void verifyForwardSteps(const Shared& input, int start) {
    const int n = input->size();
    const ForwardTable forward(input, start);
    std::vector f(n + 1, std::vector<int>(n + 1, start));
    f[0][0] = 0;
    for (int step = 0; step <= n * n; ++step) {
        for (int at = 0; at < (n + 1) * (n + 1); ++at) {
            QCOMPARE(forward.valueAfter({at / (n + 1), at % (n + 1)}, step), f[at / (n + 1)][at % (n + 1)]);
        }
        const int i = step / n;
        const int j = step % n;
        if (i < n && f[i][j] >= 0) {
            f[i + 1][j] = std::max(f[i + 1][j], f[i][j]);
            f[i + 1][j + 1] = std::max(f[i + 1][j + 1], f[i][j]);
            f[i][j + 1] =
                std::max(f[i][j + 1], input->right[j] < input->left[i] ? f[i][j] + input->right[j] : -1);
        }
    }
}

void verifySamples(const SampledValues& samples, const std::vector<std::vector<int>>& expected) {
    for (int i = samples.rect.rows.low; i <= samples.rect.rows.high; i += samples.stride) {
        for (int j = samples.rect.columns.low; j <= samples.rect.columns.high; j += samples.stride) {
            if (samples.at({i, j}) != expected[i][j]) {
                QFAIL(qPrintable(QString("dp[%1][%2] at stride %3").arg(i).arg(j).arg(samples.stride)));
            }
        }
    }
}

/// The recursion as a student writes it, recording what it does.
struct Recorder {
    const Input& input;
    std::vector<MemoSearch::Snapshot> moments{};
    std::map<std::pair<int, int>, int> known{};
    MemoSearch::Snapshot now{};

    int solve(int i, int j, std::optional<Move> via) {
        now.stack.push_back({i, j});
        const auto record = [&](MemoSearch::Event event) {
            moments.push_back({event, {i, j}, via, now.stack, now.hits, countOf(known)});
        };
        int best = 0;
        if (i == input.size() || j == input.size()) {
            record(MemoSearch::Event::Base);
        } else if (known.contains({i, j})) {
            ++now.hits;
            best = known[{i, j}];
            record(MemoSearch::Event::Hit);
        } else {
            record(MemoSearch::Event::Call);
            best = solve(i + 1, j, Move::DiscardLeft);
            best = std::max(best, solve(i + 1, j + 1, Move::DiscardBoth));
            if (input.right[j] < input.left[i]) {
                best = std::max(best, input.right[j] + solve(i, j + 1, Move::TakeRight));
            }
            known[{i, j}] = best;
            record(MemoSearch::Event::Return);
        }
        now.stack.pop_back();
        return best;
    }
};

} // namespace

class CardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theForwardTableAgreesWithTheOthers() {
        forSmallPiles([](const Shared& input) {
            const ForwardTable forward(input);
            QCOMPARE(forward.answer(), naive::bestOfEveryMoveSequence(*input));
            QCOMPARE(
                ForwardTable(input, 0).answer(),
                problem().answerWithMistake("unreachable-start", AnyInput::fromShared(input), {}).front());
            const BruteForce brute(*input);
            std::map<std::pair<int, int>, int> best;
            for (int step = 1; step <= brute.length(); ++step) {
                int& score = best[{brute.handledAt(step).cell.row, brute.handledAt(step).cell.column}];
                score = std::max(score, brute.handledAt(step).score);
            }
            for (int i = 0; i <= input->size(); ++i) {
                for (int j = 0; j <= input->size(); ++j) {
                    QCOMPARE(forward.valueAfter({i, j}, forward.length()),
                             best.contains({i, j}) ? best.at({i, j}) : ForwardTable::unreached);
                }
            }
        });
    }

    void everyStepOfTheForwardTableEqualsAPlainRun() {
        forSmallPiles([](const Shared& input) {
            verifyForwardSteps(input, ForwardTable::unreached);
            verifyForwardSteps(input, 0);
        });
    }

    void theTreeCountsWhatBruteForceAndTheMemoDo() {
        forSmallPiles([](const Shared& input) {
            const BruteForce brute(*input);
            const MemoSearch memo(input);
            QCOMPARE(*CallTree(*input).callsFrom({}).exact, static_cast<std::uint64_t>(brute.length()));
            const Cell last = brute.handledAt(brute.length() * 2 / 3).cell;
            QCOMPARE(*callsTo(*input, last).exact,
                     static_cast<std::uint64_t>(brute.visitsAfter(last, brute.length())));
            for (Step count = 1; count <= memo.totalStored(); ++count) {
                const MemoSearch::Snapshot snapshot = memo.at(memo.stepOfStore(count));
                QVERIFY(snapshot.event == MemoSearch::Event::Return);
                QVERIFY(snapshot.stored == count);
            }
        });
        const Shared sample = anyInputOf(cardSample1).as<Input>();
        QCOMPARE(*CallTree(*sample).callsFrom({}).exact, 51U);
        QCOMPARE(MemoSearch(sample).callsFrom({}), 22);
        QCOMPARE(BruteForce(*sample).pathTo(7), (std::vector<Cell>{{0, 0}, {1, 1}, {2, 1}}));

        const Shared large = generated(problem(), "max", 600).as<Input>();
        QVERIFY(std::abs(CallTree(*large).callsFrom({}).log10 - costsByPileSize(*large).back().brute.log10) <
                1e-6);
    }

    void publishedSamples() {
        QCOMPARE(bestScore(inputOf<Input>(cardSample1)), 7);
        QCOMPARE(bestScore(inputOf<Input>(cardSample2)), 6);
        QCOMPARE(BruteForce(inputOf<Input>(cardSample1)).length(), 51);
    }

    void theThreeAlgorithmsAgreeWithEveryMoveSequence() {
        forSmallPiles([](const Shared& input) {
            const int expected = naive::bestOfEveryMoveSequence(*input);
            const Table table(input);
            const BruteForce brute(*input);
            QCOMPARE(table.answer(), expected);
            QVERIFY(brute.isComplete());
            QCOMPARE(brute.bestAfter(brute.length()), expected);
            QCOMPARE(Recorder{*input}.solve(0, 0, {}), expected);
            verifyBestGame(*input, table);
        });
    }

    void everyKernelEqualsTheNaiveTable() {
        Random random(5);
        for (const int size :
             {1, 2, 7, 8, 9, 15, 16, 17, 31, 33, 255, 256, 257, 513, 1023, 1024, 1025, 1281, 2049}) {
            for (const Range cards : {Range{7, 7}, Range{1, 3}, Range{1, 100'000}, Range{99'999, 100'000}}) {
                Input piles;
                for (int card = 0; card < size; ++card) {
                    piles.left.push_back(random.in(cards));
                    piles.right.push_back(random.in(cards));
                }
                const auto input = std::make_shared<const Input>(piles);
                const auto expected = naive::cardTable(piles);
                for (const Kernel kernel : kernels()) {
                    QCOMPARE(bestScore(piles, kernel), expected[0][0]);
                    const Table table(input, {}, kernel);
                    QCOMPARE(table.highest(), std::ranges::max(expected[0]));
                    verifySamples(table.overview(), expected);
                    for (const int stride : {1, 1, 2, 3, 8}) {
                        const auto anyRange = [&] {
                            const int low = random.between(0, size);
                            return Range{low, random.between(low, std::min(size, low + 300))};
                        };
                        verifySamples(table.values({anyRange(), anyRange()}, stride), expected);
                    }
                    verifyBestGame(piles, table);
                }
            }
        }
    }

    void theLargestScoreFits() {
        QCOMPARE(bestScore({std::vector(20'000, 100'000), std::vector(20'000, 99'999)}), 1'999'980'000);
    }

    void seekingTheRecursionEqualsRunningIt() {
        forSmallPiles([](const Shared& input) {
            Recorder recorder{*input};
            recorder.solve(0, 0, {});
            const MemoSearch memo(input);
            QCOMPARE(memo.length(), countOf(recorder.moments));
            for (Step step = 1; step <= memo.length(); ++step) {
                const MemoSearch::Snapshot found = memo.at(step);
                const MemoSearch::Snapshot& expected = recorder.moments[step - 1];
                QCOMPARE(found.event, expected.event);
                QVERIFY(found.stack == expected.stack);
                QVERIFY(found.cell == expected.cell);
                QVERIFY(found.via == expected.via);
                QCOMPARE(found.hits, expected.hits);
                QCOMPARE(found.stored, expected.stored);
            }
            const std::vector<int> first = firstReachableRows(*input);
            const FillOrder order{input->size()};
            for (Step step = 1; step <= order.length(); ++step) {
                const Cell cell = order.cellAt(step);
                QCOMPARE(order.stepOf(cell), step);
                QCOMPARE(memo.storedAt(cell) > 0, cell.row >= first[cell.column]);
            }
        });
    }

    void costsEqualTheRuns() {
        forSmallPiles([](const Shared& input) {
            const std::vector<Cost> costs = costsByPileSize(*input);
            for (int n = 1; n <= input->size(); ++n) {
                const Input top{{input->left.begin(), input->left.begin() + n},
                                {input->right.begin(), input->right.begin() + n}};
                const MemoSearch memo(std::make_shared<const Input>(top));
                const int states = BruteForce(top).length();
                QCOMPARE(*costs[n - 1].brute.exact, static_cast<std::uint64_t>(states));
                QVERIFY(std::abs(costs[n - 1].brute.log10 - std::log10(states)) < 1e-9);
                QCOMPARE(costs[n - 1].memo, memo.at(memo.length()).stored);
            }
        });
    }

    void costsOutgrowBuiltInTypes() {
        const std::vector<Cost> costs = costsByPileSize({std::vector(1000, 2), std::vector(1000, 1)});
        QCOMPARE(*costs[9].brute.exact, 12'146'179U);
        QVERIFY(!costs[63].brute.exact);
        // With every move allowed, each further card multiplies the paths by 3 + 2√2.
        QVERIFY(std::abs(costs[999].brute.log10 - costs[998].brute.log10 - std::log10(3 + 2 * std::sqrt(2))) <
                1e-3);
        QVERIFY(costs[999].brute.log10 > 760);
    }

    void bruteForceStopsShortAndCountsVisits() {
        const BruteForce brute({std::vector(10, 2), std::vector(10, 1)});
        QCOMPARE(brute.length(), BruteForce::maxSteps);
        QVERIFY(!brute.isComplete());
        QCOMPARE(brute.visitsAfter({2, 2}, brute.length()), 13);
        QCOMPARE(brute.visitsAfter({2, 2}, 4), 0);
        QCOMPARE(brute.queueAfter(1).size(), 3U);
    }

    void slowWorkCanBeCancelled() {
        const auto input = generated(problem(), "mixed", 50).as<Input>();
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Table(input, progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, MemoSearch(input, progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, costsByPileSize(*input, progress));
    }
};

const RegisteredTest<CardTest> cardTest;
#include "card_test.moc"
