#include "engine/snake/problem.h"
#include "engine/snake/snapshot.h"
#include "tests/support/inputs.h"
#include "tests/support/naive.h"
#include "tests/support/registry.h"

#include <deque>

using namespace stepboard;
using namespace stepboard::snake;
using namespace stepboard::testing;

namespace {

constexpr Rules headFirst{TailRule::HeadFirst};
constexpr Rules tailFirst{TailRule::TailFirst};

template <typename Check>
void forManyGames(Check check) {
    Random random(7);
    for (int round = 0; round < 1500 && !QTest::currentTestFailed(); ++round) {
        const Input input = *anySmallInput(problem(), random).as<Input>();
        check(input, Solution(input, round % 2 == 0 ? headFirst : tailFirst));
    }
}

} // namespace

class SnakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void publishedSamples() {
        const auto answers = [](const char* text) {
            const auto input = inputOf<Input>(text);
            return QList{Solution(input, headFirst).answer(), Solution(input, tailFirst).answer()};
        };
        QCOMPARE(answers(snakeSample1), (QList{9, 9}));
        QCOMPARE(answers(snakeSample2), (QList{21, 21}));
        QCOMPARE(answers(snakeSample3), (QList{13, 21}));
        QVERIFY(Solution(inputOf<Input>(snakeSample3), headFirst).crashesIntoTail());
    }

    void theSmallestBoardEndsAtOnce() {
        const Solution game({1, {}, {}}, headFirst);
        QCOMPARE(game.answer(), 1);
        QCOMPARE(game.ending(), Ending::Wall);
        QCOMPARE(game.bodyAt(1).size(), 1U);
    }

    void everySecondEqualsTheStoredBoard() {
        forManyGames([](const Input& input, const Solution& game) {
            const naive::SnakeGame expected = naive::playSnake(input, game.rules() == tailFirst);
            QCOMPARE(game.answer(), countOf(expected.boards));
            QCOMPARE(game.ending() == Ending::Wall, expected.hitWall);
            for (int second = 0; second < game.answer(); ++second) {
                QVERIFY(std::ranges::equal(game.bodyAt(second), expected.boards[second].body));
                QVERIFY(ahead(game.path()[second], game.directionAt(second)) == game.path()[second + 1]);
                for (int apple = 0; apple < countOf(input.apples); ++apple) {
                    const Cell cell = input.apples[apple];
                    QCOMPARE(game.isOnBoard(apple, second),
                             expected.boards[second].apples.contains({cell.row, cell.column}));
                }
            }
        });
    }

    void seekingAFineStepEqualsSteppingToIt() {
        forManyGames([](const Input& /*input*/, const Solution& game) {
            std::deque<Cell> body{startCell};
            for (Step step = 1; step <= fineLength(game); ++step) {
                const Snapshot snapshot = fineSnapshotAt(game, step);
                QCOMPARE(fineStepOf(game, snapshot.second, snapshot.phase), step);
                if (snapshot.phase == Phase::Test && !snapshot.ended) {
                    body.push_back(game.path()[snapshot.second]);
                } else if (snapshot.phase == Phase::Eat && !game.eatsAt(snapshot.second)) {
                    body.pop_front();
                } else if (snapshot.phase == Phase::Turn) {
                    QVERIFY(snapshot.body == snapshotAt(game, snapshot.second).body);
                    QCOMPARE(snapshot.direction, game.directionAt(snapshot.second));
                }
                QVERIFY(std::ranges::equal(
                    body, std::span(game.path()).subspan(snapshot.body.low, snapshot.body.size())));
            }
        });
    }

    void gamesAreEqualUntilTheyPart() {
        Random random(3);
        for (int round = 0; round < 3000; ++round) {
            const Input input = *anySmallInput(problem(), random).as<Input>();
            const Solution a(input, headFirst);
            const Solution b(input, Rules::of({}, std::string(mistakeIds[round % mistakeIds.size()])));
            const std::optional<Divergence> parting = findDivergence(a, b);
            QVERIFY(parting || a.answer() == b.answer());
            for (int second = 0; second < (parting ? parting->second : a.lastSecond()); ++second) {
                QVERIFY(std::ranges::equal(a.bodyAt(second), b.bodyAt(second)));
            }
        }
        const auto sample = inputOf<Input>(snakeSample3);
        QCOMPARE(findDivergence(Solution(sample, headFirst), Solution(sample, tailFirst))->second, 13);
    }

    void generatedGamesMakeTheirPoint() {
        for (int size = 2; size <= 40; ++size) {
            const Input chase = *generated(problem(), "tail-chase", size, size).as<Input>();
            QVERIFY(Solution(chase, headFirst).answer() < Solution(chase, tailFirst).answer());
        }
        const Solution fill(*generated(problem(), "fill", 8).as<Input>(), headFirst);
        QCOMPARE(fill.lengthAt(fill.lastSecond()), 64);
        for (int seed = 1; seed <= 50; ++seed) {
            const Solution hungry(*generated(problem(), "hungry", 10, seed).as<Input>(), headFirst);
            QVERIFY(hungry.answer() >= 40);
            QVERIFY(hungry.meals().size() >= 5);
        }
    }
};

const RegisteredTest<SnakeTest> snakeTest;
#include "snake_test.moc"
