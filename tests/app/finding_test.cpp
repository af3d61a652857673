#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "tests/support/tracing.h"

using namespace stepboard;
using namespace stepboard::testing;

namespace {

/// The head goes (1, 2), (1, 3), (2, 3), (3, 3), (3, 4) and on to the wall, in second 8.
constexpr const char* rightThenLeft = "6/0/2/2 D/4 L/";
/// A snake of three cells comes back to the start just after its tail has left, and hits the wall in
/// second 5.
constexpr const char* missesItsTail = "4/2/1 2/2 2/3/1 D/2 D/3 D/";
/// A snake of four cells comes back to the start, and hits its tail there in second 4.
constexpr const char* bitesItsTail = "4/3/1 2/2 2/2 1/3/1 D/2 D/3 D/";
/// The head circles in the corner, and passes the apple's cell in seconds 1, 5 and 9.
constexpr const char* circlesOverAnApple = "3/1/1 2/9/1 D/2 D/3 D/4 D/5 D/6 D/7 D/8 D/9 D/";
/// Left card 1 equals right card 0. From there 1 can be won, or 7 + 1 + 5 by taking the equal card.
constexpr const char* oneEqualPair = "3/2 7 3/7 1 5/";
/// The 2 is smaller only than the 5, which must go in order to uncover it. So nothing can be won.
constexpr const char* nothingToWin = "2/5 1/9 2/";

} // namespace

class FindingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRightProgramIsFoundAndNeverDiffers_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QStringList>("roles");
        const auto row = [](const char* program, const char* input, const QStringList& roles) {
            QTest::newRow(program) << program << input << roles;
        };
        row("snake_head_last.py", circlesOverAnApple,
            {"head: x y", "body: worm", "board: field", "clock: clock"});
        row("snake_head_first.py", snakeSample1, {"head: x y", "body: cells", "clock: now"});
        row("snake_ring.c", rightThenLeft, {"head: x y", "board: map", "clock: t"});
        row("snake_linked.java", snakeSample1, {"head: r c", "body: tail", "board: ground"});
        row("snake_trail.py", bitesItsTail, {"head: trail", "body: "});
        row("snake_stamps.py", missesItsTail, {"head: r c", "body: ", "board: seen", "clock: now"});
        row("snake_arrows.py", rightThenLeft, {"head: p q", "body: ", "board: arrows", "clock: t"});
        row("card_memo.cpp", oneEqualPair, {"table: memo"});
        row("card_forward.py", oneEqualPair, {"table: got"});
        row("card_backward.py", cardSample1, {"table: dp"});
        row("card_reversed.py", oneEqualPair, {"table: rest"});
        row("card_transposed.c", oneEqualPair, {"table: best"});
    }

    void aRightProgramIsFoundAndNeverDiffers() {
        QFETCH(QString, program);
        QFETCH(QString, input);
        QFETCH(QStringList, roles);
        if (!canRecord(program)) {
            QSKIP("needs this language's tracer");
        }
        const Replay replay = replayOnProblem(tracedProgram(program), input.toStdString());
        QCOMPARE(replay.recording().verdict(), RunVerdict::Passed);
        QVERIFY(replay.picture());
        for (const QString& expected : roles) {
            const QString role = expected.section(':', 0, 0);
            QCOMPARE(role + ": " + joined(replay.toJson().value("roles")[role]), expected);
        }
        QVERIFY(!replay.difference());
        QCOMPARE(replay.openingStep(), replay.trace().lastStep());

        // A right answer hides any difference, so the variables must also agree when the answer is spoilt.
        Recording misprinted = replay.recording();
        misprinted.run.output = "99999\n";
        QCOMPARE(Replay(misprinted).differenceJson(), QJsonValue());
    }

    void aBugIsShownWhereTheRunsFirstDiffer_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("place"); // The second, or our row and column.
        QTest::addColumn<QString>("text");
        const auto row = [](const char* bug, const char* program, const SourceChange& change,
                            const char* input, const char* place, const char* text) {
            QTest::addRow("%s %s", program, bug)
                << program << change.from << change.to << input << place << text;
        };
        row("starts facing down", "snake_head_last.py", {"way = 0", "way = 1"}, snakeSample1, "1",
            "In second 1 your head is at (2, 1). It should be at (1, 2).");
        row("leaves the apple", "snake_head_last.py", {"field[x][y] = 1", "field[x][y] = field[x][y] or 1"},
            circlesOverAnApple, "5", "After second 5, “worm” has a length of 3. The snake should be 2 long.");
        row("turns a second early", "snake_head_first.py", {"get(now)", "get(now + 1)"}, snakeSample1, "3",
            "In second 3 your head is at (2, 3). It should be at (1, 4).");
        row("has the new dx for the old", "snake_ring.c", {"dy = -old", "dy = -dx"}, rightThenLeft, "5",
            "In second 5 your head is at (2, 4). It should be at (3, 4).");
        row("lacks the last row", "snake_linked.java", {"r > n", "r >= n"}, snakeSample1, "9",
            "Your head gets no further than (6, 4), in second 8. The game should go on until second 9.");
        row("moves the tail first", "snake_trail.py", {"-length - 1:", "-length:"}, bitesItsTail, "4",
            "In second 4 the snake hits its body at (1, 1), and the game should end. Yours goes on to (0, "
            "1).");
        row("stamps the start with 1", "snake_stamps.py", {"seen[0][0] = 0", "seen[0][0] = 1"}, missesItsTail,
            "5", "Your head gets no further than (1, 1), in second 4. The game should go on until second 5.");
        row("always turns right", "snake_arrows.py", {": 3,", ": 1,"}, rightThenLeft, "5",
            "In second 5 your head is at (3, 2). It should be at (3, 4).");

        const SourceChange takesEqual{"b[j] < a[i]", "b[j] <= a[i]"};
        row("takes an equal card", "card_memo.cpp", takesEqual, oneEqualPair, "1 0",
            "Your memo[1][0] becomes 13. It should be 1.");
        row("takes an equal card", "card_forward.py", takesEqual, oneEqualPair, "1 1",
            "Your got[1][1] becomes 7. It should be 0.");
        row("starts anywhere", "card_forward.py", {"[-1]", "[0]"}, "3/5 1 1/9 2 9/", "0 2",
            "Your got[0][2] becomes 2, but no game reaches that cell.");
        row("shares its rows", "card_backward.py", {" for _ in range(n + 1)]", "] * (n + 1)"}, nothingToWin,
            "1 1", "Your dp[1][1] becomes 2. It should be 0.");
        row("takes an equal card", "card_reversed.py", {"b[-j] < a[-i]", "b[-j] <= a[-i]"}, oneEqualPair,
            "1 0", "Your rest[2][3] becomes 13. It should be 1.");
        row("takes an equal card", "card_transposed.c", takesEqual, oneEqualPair, "1 0",
            "Your best[1][2] becomes 13. It should be 1.");
    }

    void aBugIsShownWhereTheRunsFirstDiffer() {
        QFETCH(QString, program);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, input);
        QFETCH(QString, text);
        if (!canRecord(program)) {
            QSKIP("needs this language's tracer");
        }
        const Replay replay = replayOnProblem(tracedProgram(program, {from, to}), input.toStdString());
        QCOMPARE(replay.recording().verdict(), RunVerdict::Wrong);
        QVERIFY(replay.difference());
        const QJsonValue json = replay.differenceJson();
        QTEST(json["cell"].isArray() ? joined(json["cell"]) : QString::number(json["second"].toInt()),
              "place");
        QCOMPARE(replay.openingStep(), json["step"].toInt());
        const QString caption = replay.captionAt(replay.openingStep());
        QCOMPARE(caption.left(text.size()), text);
        QCOMPARE(caption.contains("All the rows of dp are one list, made on line 5."), to == "] * (n + 1)");
    }

    void aSnakeThatGoesWrongAtOnceGetsNoFalseStory_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QStringList>("heads"); // The variables that truly hold the head.
        QTest::addColumn<int>("second");
        const auto rows = [](const char* program, const QStringList& heads, const SourceChange& down,
                             const SourceChange& early) {
            QTest::addRow("%s starts facing down", program) << program << down.from << down.to << heads << 1;
            QTest::addRow("%s turns a second early", program)
                << program << early.from << early.to << heads << 3;
        };
        rows("snake_head_last.py", {"x y", "worm"}, {"way = 0", "way = 1"}, {"str(clock)", "str(clock + 1)"});
        rows("snake_head_first.py", {"x y", "cells"}, {"dx, dy = 1, 0", "dx, dy = 0, 1"},
             {"get(now)", "get(now + 1)"});
        rows("snake_trail.py", {"trail"}, {"across = 0, 1", "across = 1, 0"},
             {"str(len(trail) - 1)", "str(len(trail))"});
        rows("snake_stamps.py", {"r c"}, {"crawl(0, 1, 0,", "crawl(1, 0, 1,"}, {"str(now)", "str(now + 1)"});
        rows("snake_arrows.py", {"p q"}, {"way = t = 0", "way, t = 1, 0"}, {"str(t)", "str(t + 1)"});
    }

    void aSnakeThatGoesWrongAtOnceGetsNoFalseStory() {
        QFETCH(QString, program);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QStringList, heads);
        if (!canRecord(program)) {
            QSKIP("needs Python");
        }
        const Replay replay = replayOnProblem(tracedProgram(program, {from, to}), snakeSample1);
        QCOMPARE(replay.recording().verdict(), RunVerdict::Wrong);
        // With so few right moves to go by, it may claim nothing. What it does claim must be true.
        if (replay.picture()) {
            const QString head = joined(replay.toJson().value("roles")["head"]);
            QVERIFY2(heads.contains(head), qPrintable(head));
            QTEST(replay.differenceJson()["second"].toInt(), "second");
        }
    }

    void aFirstMoveOntoAnAppleMayBeMadeOnAnotherLine() {
        if (!canRecord("snake_head_last.py")) {
            QSKIP("needs Python");
        }
        // It moves rightly, in one of two branches, and prints one more number than it should.
        const SourceChange twoBranches{"    x += dx[way]\n    y += dy[way]\n",
                                       "    if (x, y) == (0, 0): print(0)\n"
                                       "    if y + 1 < n and field[x][y + 1] == 2:\n"
                                       "        x, y = x + dx[way], y + dy[way]\n"
                                       "    else:\n"
                                       "        x, y = x + dx[way], y + dy[way]\n"};
        const Replay replay =
            replayOnProblem(tracedProgram("snake_head_last.py", twoBranches), "4/1/1 2/1/2 D/");
        QCOMPARE(replay.recording().verdict(), RunVerdict::Wrong);
        QVERIFY(replay.picture());
        QVERIFY(!replay.difference());
    }

    void withNoTableNothingIsClaimed() {
        const QString program = "card_two_rows.py";
        if (!canRecord(program)) {
            QSKIP("needs Python");
        }
        for (const auto& [change, verdict] : {std::pair(SourceChange{}, RunVerdict::Passed),
                                              {{"b[j] < a[i]", "b[j] <= a[i]"}, RunVerdict::Wrong}}) {
            const Replay replay = replayOnProblem(tracedProgram(program, change), oneEqualPair);
            QCOMPARE(replay.recording().verdict(), verdict);
            QCOMPARE(replay.readingIndex(), -1);
            QVERIFY(!replay.picture());
            QVERIFY(!replay.difference());
            QCOMPARE(replay.captionAt(replay.openingStep()), "The program has ended.");
        }
    }

    void aRunThatIsCutShortDoesNotDiffer() {
        if (!canRecord("a.py")) {
            QSKIP("needs Python");
        }
        // Each has a wrong answer, but goes wrong only after its last recorded step.
        const Replay snakeRun = replayOnProblem(
            tracedProgram("snake_head_last.py", {"print(clock)", "print(clock + 1)"}), snakeSample1, 55);
        const Replay cardRun =
            replayOnProblem(tracedProgram("card_forward.py", {"got)))", "got)) + 1)"}), cardSample1, 30);
        for (const Replay* replay : {&snakeRun, &cardRun}) {
            QVERIFY(replay->recording().isTruncated());
            QCOMPARE(replay->recording().verdict(), RunVerdict::Wrong);
            QVERIFY(replay->picture());
            QCOMPARE(replay->differenceJson(), QJsonValue());
        }
    }
};

const RegisteredTest<FindingTest> findingTest;
#include "finding_test.moc"
