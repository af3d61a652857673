#include "tests/support/checking.h"
#include "tests/support/registry.h"

using namespace stepboard;
using namespace stepboard::testing;

class CheckTest : public QObject {
    Q_OBJECT

    Checker check_ = unconfinedChecker();

private Q_SLOTS:
    void initTestCase() {
        if (!canRun("a.cpp")) {
            QSKIP("needs GCC");
        }
    }

    void catchesShrinksAndNames_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QByteArray>("macro");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("mistake");
        const auto row = [](const char* problem, const char* macro, const char* mistake,
                            const char* verdict = "wrong") {
            QTest::addRow("%s %s", problem, macro) << problem << QByteArray(macro) << verdict << mistake;
        };
        for (const char* problem : {"snake", "coin", "card"}) {
            row(problem, "RIGHT", "", "passed");
            row(problem, "ODD", "");
        }
        row("snake", "TAIL", "tail-first");
        row("snake", "AXES", "swapped-axes");
        row("snake", "FROM_ZERO", "apples-from-zero");
        row("snake", "RELATIVE", "relative-times");
        row("snake", "STOPS", "stops-after-turns");
        row("snake", "TAIL AXES", "tail-first swapped-axes");
        row("coin", "BOTH_1", "both-margin-1");
        row("coin", "SWAPPED", "swapped-margins");
        row("card", "EQUAL", "less-or-equal");
        row("card", "NO_BOTH", "no-discard-both greedy");
        row("card", "UNREACHED", "unreachable-start");
        row("card", "EQUAL UNREACHED", "less-or-equal unreachable-start");
        row("card", "SLOW", "too-slow", "timeout");
    }

    void catchesShrinksAndNames() {
        QFETCH(QString, problem);
        QFETCH(QByteArray, macro);
        const QByteArray source = programFor(problem, macro);
        const QJsonDocument report =
            check_.run(problem, "a $(b).cpp", source, {"--save", check_.folder.filePath("failing")});
        QTEST(report["verdict"].toString(), "verdict");
        QTEST(joined(report["mistakes"]), "mistake");
        QCOMPARE(check_.status, macro == "RIGHT" ? 0 : 1);
        if (report["verdict"] == "wrong") {
            const QString input = report["input"].toString();
            QCOMPARE(contentsOf(check_.folder.filePath("failing")), input.toUtf8());
            QVERIFY(
                !readText(input.toStdString(), {findProblem(problem.toStdString()), {}, true}).firstError());
            const std::map<QString, std::pair<int, int>> lineAndMost{
                {"snake", {0, 6}}, {"coin", {1, 1}}, {"card", {0, 3}}};
            const auto [line, most] = lineAndMost.at(problem);
            QVERIFY2(input.split('\n')[line].toInt() <= most, qPrintable(input));
        }
    }

    void anUnlistedBugGetsAClue_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QByteArray>("macro");
        QTest::addColumn<QStringList>("clues");
        QTest::addColumn<int>("largest");
        const auto row = [](const char* problem, const char* macro, const QStringList& clues, int largest) {
            QTest::newRow(macro) << problem << QByteArray(macro) << clues << largest;
        };
        row("snake", "NO_WRAP", {"only when the snake turns left", "Your head gets no further than"}, 3);
        row("snake", "FEW_TURNS", {"An index is out of range for “letter”"}, 100);
        row("snake", "LATE_CLOCK", {"when the game goes on after the last turn, and never otherwise"}, 2);
        row("snake", "NO_BODY", {"when the snake runs into its body, and never otherwise", "Yours goes on"},
            3);
        row("coin", "NARROW", {"It allows Younghee a margin of 0, and Dongsu 1"}, 2);
        row("card", "LOOK_AHEAD",
            {"for the remaining cards first goes wrong at dp[0][2]", "differs in one value"}, 3);
        row("card", "AS_TEXT", {"only when some cards have more digits than others"}, 2);
        row("card", "SHORT", {"when the score exceeds 65,535, and never otherwise"}, 100);
    }

    void anUnlistedBugGetsAClue() {
        QFETCH(QString, problem);
        QFETCH(QByteArray, macro);
        QFETCH(QStringList, clues);
        QFETCH(int, largest);
        if (!isUnix() && QByteArrayList{"NO_WRAP", "FEW_TURNS", "NO_BODY"}.contains(macro)) {
            QSKIP("needs gdb, or GCC's sanitizers");
        }
        const QJsonDocument report = check_.run(problem, "a.cpp", programFor(problem, macro));
        QCOMPARE(check_.status, 1);
        QCOMPARE(joined(report["mistakes"]) + joined(report["habits"]), "");
        for (const QString& clue : clues) {
            QVERIFY2(joined(report["clues"]).contains(clue), report.toJson(QJsonDocument::Compact));
        }
        QVERIFY2(report["input"].toString().section('\n', 0, 0).toInt() <= largest,
                 qPrintable(report["input"].toString()));
    }

    void theLongestGameIsTried() {
        const QJsonDocument report = check_.run("snake", "a.cpp", programFor("snake", "SHORT_CLOCK"));
        QCOMPARE(report["got"].toString().remove('\r'), "9999\n");
        QCOMPARE(report["score"].toInt(), 60);
    }

    void aGroupScoresOnlyIfAllOfItPasses() {
        QCOMPARE(check_.run("card", "a.cpp", programFor("card", "SHORT"))["score"].toInt(), 64);
        QCOMPARE(check_.run("card", "a.cpp", programFor("card", "EQUAL"))["score"].toInt(-1), 0);
    }

    void aResultSaysWhatItWasJudgedAs() {
        const QJsonDocument report = check_.run("3190", "a.cpp", programFor("snake"));
        QCOMPARE(report["file"].toString(), check_.folder.filePath("a.cpp"));
        QCOMPARE(report["problem"].toString() + ' ' + report["rule"].toString(), "snake head-first");
        QVERIFY(report["score"] == 100);
        QVERIFY(report["slowestSeconds"].isDouble());
        QVERIFY(report["habits"].isArray());
    }

    void aProgramForAnotherProblemIsAskedAbout() {
        QVERIFY(
            check_.report("snake", "a.cpp", programFor("coin")).contains("10837. Is it a program for Snake"));
        QVERIFY(check_.report("coin", "a.cpp", programFor("card")).contains("Is it a program for Coin"));
        QVERIFY(!check_.report("card", "a.cpp", programFor("card", "ODD")).contains("Is it a program"));
    }

    void theChosenRuleIsTheReference() {
        const QByteArray source = programFor("snake");
        QCOMPARE(check_.run("3190", "a.cpp", "#define TAIL\n" + source, {"--rule", "tail-first"})["verdict"]
                     .toString(),
                 "passed");
        QCOMPARE(check_.run("3190", "a.cpp", source, {"--rule", "tail-first"})["mistakes"][0].toString(),
                 "head-first");
    }

    void unrulyProgramsGetTheirVerdict_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("loops") << QByteArray("for (;;) {}") << "timeout";
        QTest::newRow("sleeps") << QByteArray("for (;;) usleep(900000);") << "timeout";
        QTest::newRow("hoards") << QByteArray("for (;;) { volatile char* more = malloc(1 << 20); for (int i "
                                              "= 0; i < 1 << 20; i += 4096) more[i] = 1; }")
                                << "crash";
        QTest::newRow("floods") << QByteArray("for (;;) puts(\"1 1 1 1 1 1 1 1 1 1 1 1\");") << "wrong";
        QTest::newRow("crashes") << QByteArray("abort();") << "crash";
        QTest::newRow("never reads") << QByteArray("puts(\"7\");") << "wrong";
        QTest::newRow("does not compile") << QByteArray("nonsense") << "compile-error";
    }

    /// On Unix, each also leaves a child behind, which holds a lock on a file for as long as it lives.
    void unrulyProgramsGetTheirVerdict() {
        QFETCH(QByteArray, body);
        const QString lock = writeTestFile(check_.folder.filePath("lock"), "");
        const QByteArray forks = "flock(open(\"" + lock.toUtf8() +
                                 "\", O_RDONLY), LOCK_SH); if (!fork()) { sleep(60); return 0; } ";
        const QByteArray source = "#include <fcntl.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include "
                                  "<sys/file.h>\n#include <unistd.h>\nint main(void) { " +
                                  (isUnix() ? forks : "") + body + " return 0; }\n";
        QTEST(check_.run("card", "a.c", source, {"--time-limit", "0.3", "--memory-limit", "16"})["verdict"]
                  .toString(),
              "verdict");
        QCOMPARE(check_.status, 1);
        if (isUnix()) {
            QCOMPARE(execute("flock", {"--exclusive", "--wait", "10", lock, "true"}).status, 0);
        }
    }

    void runsPythonAndCommands() {
        if (!canRun("a.py")) {
            QSKIP("needs Python");
        }
        const QByteArray deep = "import functools\nn = int(input()); a = [*map(int, input().split())]; b = "
                                "[*map(int, input().split())]\n"
                                "@functools.cache\ndef f(i, j):\n  if n in (i, j): return 0\n"
                                "  return b[j] + f(i, j + 1) if b[j] < a[i] else max(f(i + 1, j), f(i + 1, j "
                                "+ 1))\nprint(f(0, 0))\n";
        QCOMPARE(check_.run("card", "a.py", deep)["mistakes"][0].toString(), "recursion-too-deep");
        QCOMPARE(check_.run("card", "a.py", "def (")["verdict"].toString(), "compile-error");
        QCOMPARE(check_
                     .run({"card", "--", isUnix() ? "python3" : "python", "-c",
                           "import sys; print(sys.argv[1])", "$HOME; %PATH% *"})["got"]
                     .toString()
                     .remove('\r'),
                 "$HOME; %PATH% *\n");
        QVERIFY(check_.run({"card", "--", check_.folder.filePath("absent")}).isNull());
        QCOMPARE(check_.status, 3);
    }

    void runsJava() {
        if (!canRun("a.java")) {
            QSKIP("needs Java");
        }
        const QByteArray always =
            "package school;\npublic class Coin { public static void main(String[] x) { var in = new "
            "java.util.Scanner(System.in);\n"
            "in.nextInt(); for (int c = in.nextInt(); c > 0; --c) System.out.println(1); } }\n";
        QCOMPARE(check_.run("coin", "homework.java", always)["mistakes"][0].toString(), "no-early-stop");
    }
};

const RegisteredTest<CheckTest> checkTest;
#include "check_test.moc"
