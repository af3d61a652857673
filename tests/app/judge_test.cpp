#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/check/check_result.h"

using namespace stepboard;
using namespace stepboard::testing;

/// A program is held to the judge's limits, and a fault of the tools here is never the student's.
class JudgeTest : public QObject {
    Q_OBJECT

    Checker check_;

    /// Returns a right program for the coin game that does this first. It has read `k` rounds and `c`
    /// queries.
    static QByteArray coinInC(const QByteArray& first) {
        return "#include <stdio.h>\n#include <string.h>\n#include <time.h>\nint main(void) { int k, c, m, n; "
               "scanf(\"%d %d\", &k, &c);\n" +
               first +
               "\nwhile (c--) { scanf(\"%d %d\", &m, &n); printf(\"%d\\n\", 2 * m - n <= k + 2 && 2 * n - m "
               "<= k + 1); } }";
    }

    /// Returns a line of a script that runs the real tool with these arguments.
    static QString realTool(const QString& tool, const QString& arguments) {
        return fill(R"("%1" %2)", QDir::toNativeSeparators(QStandardPaths::findExecutable(tool)), arguments);
    }

    /// Checks a coin program with a script of this name first on the path.
    Output checkWithTool(const QString& tool, const QString& script, const QString& name,
                         const QByteArray& source) const {
        const QTemporaryDir tools;
        writeStandIn(tools.filePath(tool), script);
        const QString path = writeTestFile(check_.folder.filePath(name), source);
        return execute(STEPBOARD, QStringList{"check", "--lang", "en", "coin", path} + guardFlags(), {},
                       tools.path() + QDir::listSeparator() + qEnvironmentVariable("PATH"));
    }

private Q_SLOTS:
    void initTestCase() {
        if (!canRun("a.cpp")) {
            QSKIP("needs GCC");
        }
    }

    void memoryIsJudgedByItsPeak() {
        const auto touching = [](const QByteArray& megabytes) {
            return coinInC("static char all[1500 << 20]; char* volatile some = all;\n"
                           "if (k == 1000 && c == 4) memset(some, 1, " +
                           megabytes + " << 20);");
        };
        const QJsonDocument within = check_.run("coin", "a.c", touching("200"));
        QCOMPARE(within["verdict"].toString(), "passed");
        QCOMPARE_GE(within["peakMegabytes"].toInt(), 200);
        QCOMPARE_LT(within["peakMegabytes"].toInt(), isWine() ? 230 : 210); // Wine's own libraries count too.
        QVERIFY(within["tool"].toString().contains(QRegularExpression(R"(^gcc \d+\.\d+)")));
        const QJsonDocument over = check_.run("coin", "a.c", touching("300"));
        QCOMPARE(over["verdict"].toString() + ' ' + over["limit"].toString(), "crash memory");
        QVERIFY2(joined(over["clues"]).contains("too much memory: more than the 256 MB"), over.toJson());
        QCOMPARE(check_.run("coin", "a.c", touching("300"), {"--memory-limit", "400"})["verdict"].toString(),
                 "passed");
    }

    void aLazyCollectorFailsNobody_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        // Each keeps 60 MB alive while it makes 1 GB of garbage.
        QTest::newRow("Java")
            << "javac"
            << "a.java"
            << QByteArray(
                   "public class Main { public static void main(String[] a) { int[][] kept = new int[60][];\n"
                   "for (int i = 0; i < 1000; ++i) kept[i % 60] = new int[1 << 18]; System.out.println(9); } "
                   "}");
        QTest::newRow("Node") << "node"
                              << "a.js"
                              << QByteArray("const kept = []; for (let i = 0; i < 1000; ++i) kept[i % 60] = "
                                            "new Array(1 << 17).fill(i); console.log(9);");
    }

    void aLazyCollectorFailsNobody() const {
        QFETCH(QString, tool);
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        if (!isInstalled(tool)) {
            QSKIP("needs that language");
        }
        if (tool == "node" && isWine()) {
            QSKIP("under Wine, Node takes much more memory before it runs anything");
        }
        CheckRequest request{findProblemUi("snake"), writeTestFile(check_.folder.filePath(name), source)};
        request.limits.isConfined = isUnix();
        const Run run = request.build({}).run({}, {});
        // Under Wine, Java warns of the calls that Wine lacks.
        QCOMPARE(toText(isWine() ? run.output : run.output + run.errors).remove('\r'), "9\n");
        QVERIFY(run.end == Run::End::Exited);
    }

    void aPassOverTheJudgesTimeSaysSoInTheMarks() {
        const ClassFolder room;
        room.add(
            "a.c",
            coinInC(
                "struct timespec used = {0};\nwhile (k == 1000 && c == 4 && used.tv_sec + used.tv_nsec / 1e9 "
                "< 1.2) "
                "for (volatile int i = clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used); i < 999999; ++i) {}"));
        const Output output = room.grade("coin", {"--csv", room.folder.filePath("marks.csv")});
        for (const QByteArray& table : {output.out, contentsOf(room.folder.filePath("marks.csv"))}) {
            QVERIFY2(table.contains("Passed · Over the judge's own time limit"), table);
            QVERIFY2(table.contains("K = 5"), table);
        }
    }

    /// A shell reports SIGXCPU and SIGSEGV with these numbers.
    void aHighExitStatusIsNoSignal() {
        for (const int status : {152, 139}) {
            const QString account = check_.report(
                "coin", "a.c", coinInC("if (k == 1000) return " + QByteArray::number(status) + ';'));
            QVERIFY2(account.contains(fill("exit status %1", status)), qPrintable(account));
        }
    }

    void endlessPrintingIsCalledThat() {
        for (const QByteArray stream : {"stdout", "stderr"}) {
            const QJsonDocument report = check_.run(
                "coin", "a.c",
                coinInC(
                    "static char text[1 << 16]; while (k == 1000 && c == 4) fwrite(text, 1, sizeof text, " +
                    stream + ");"));
            QCOMPARE(report["limit"].toString(), "output");
            QVERIFY2(joined(report["clues"]).contains("prints without end"),
                     qPrintable(joined(report["clues"])));
        }
    }

    void aProgramThatNeverReadsIsToldSo() {
        QCOMPARE(joined(check_.run("card", "a.c", "int main(void) { puts(\"7\"); }")["clues"]),
                 "It never reads its input, and always prints 7.");
        QCOMPARE(joined(check_.run("card", "a.c", "int main(void) { getchar(); puts(\"7\"); }")["clues"]),
                 "It always prints 7, whatever the input.");
    }

    void anInnocentTurnIsNotBlamed() {
        const QJsonDocument report = check_.run(
            "snake", "a.cpp",
            programFor("snake").replace("int grace = 0;", "int grace = 0; if (t > 100) return 0;"));
        QCOMPARE(report["input"].toString(), "51\n0\n1\n50 D\n");
        QVERIFY2(!joined(report["clues"]).contains("at second"), qPrintable(joined(report["clues"])));
    }

    void aBrokenLinkerIsOurFailure() {
        const Output output = checkWithTool("gcc", realTool("gcc", R"("$@" -lmissing)"), "a.c", coinInC(""));
        QCOMPARE(output.status, 3);
        QCOMPARE(output.out, "");
        QVERIFY2(output.errors.contains(
                     QRegularExpression(isUnix() ? "install gcc again" : "install MinGW .* again")),
                 qPrintable(output.errors));
    }

    void aStricterCompilerStillTakesOlderC() {
        const Output output =
            checkWithTool("gcc", realTool("gcc", R"(-Werror=implicit-function-declaration "$@")"), "a.c",
                          coinInC("k = abs(k);"));
        QVERIFY2(output.out.startsWith("Passed"), output.out + output.errors.toUtf8());
    }

    void anOldToolJudgesOnlyWhatItCanBuild() {
        const QString old = realTool("g++", R"("$@" -std=gnu++11)");
        const Output refused =
            checkWithTool("g++", old, "a.cpp", "#include <bit>\n" + coinInC("k *= std::popcount(1U);"));
        QCOMPARE(refused.status, 3);
        QVERIFY2(refused.errors.contains(isUnix() ? "install a newer g++" : "install a newer MinGW"),
                 qPrintable(refused.errors));
        QCOMPARE(checkWithTool("g++", old, "a.cpp", coinInC("++k;")).status, 1);
        QCOMPARE(checkWithTool("g++", old, "a.cpp", coinInC("++k")).status, 1);
    }

    void javaIsTakenFromBesideItsCompiler() {
        if (!canRun("a.java")) {
            QSKIP("needs Java");
        }
        const Output output =
            checkWithTool("java", "echo 1.8.0", "a.java",
                          "class Main { public static void main(String[] a) { System.exit(4); } }");
        QVERIFY2(output.out.contains("exit status 4"), output.out + output.errors.toUtf8());
    }

    void theBetterOfPythonAndPyPyCounts_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<int>("score");
        QTest::addColumn<QString>("tool");
        const auto row = [](const char* name, const char* first, int score, const char* tool) {
            QTest::newRow(name) << QByteArray(first) << score << tool;
        };
        row("slow in the last group", "while k == 1000 and not pypy: pass", 100, "pypy3");
        row("slow in every group", "while not pypy: pass", 100, "pypy3");
        // The sample has K = 5, and is run first.
        row("wrong in one group, and slow in another", "k -= 9 * (k == 5)\nwhile k == 3 and not pypy: pass",
            9 + 19, "pypy3");
        row("out of memory", "if k == 1000 and not pypy: raise MemoryError", 100, "pypy3");
        row("wrong under both", "k -= 9 * (k == 5)", 9 + 19, "python3");
    }

    void theBetterOfPythonAndPyPyCounts() {
        if (!isInstalled("pypy3") || !canRun("a.py")) {
            QSKIP("needs Python and PyPy");
        }
        QFETCH(QByteArray, first);
        const QByteArray source = "import sys\nk, _, *all = map(int, sys.stdin.read().split())\n"
                                  "pypy = sys.implementation.name == 'pypy'\n" +
                                  first +
                                  "\nprint(*(int(2 * m - n <= k + 2 and 2 * n - m <= k + 1) "
                                  "for m, n in zip(all[::2], all[1::2])), sep='\\n')\n";
        const QJsonDocument report = check_.run("coin", "a.py", source, {"--time-limit", "2"});
        QTEST(report["score"].toInt(), "score");
        QTEST(report["tool"].toString().section(' ', 0, 0), "tool");
    }

    void whereThereIsNoDevStdinNodeStillFindsTheInput() const {
        if (!isInstalled("node")) {
            QSKIP("needs Node");
        }
        // Node gives a child a socket for its input, which cannot be opened as /dev/stdin either.
        const QString preload =
            writeTestFile(check_.folder.filePath("preload.js"), contentsOf(":/run/dev_stdin.js"));
        const QString parent =
            "process.stdout.write(child_process.spawnSync(process.execPath, [...process.argv.slice(1), "
            "'-p', `fs.readFileSync('/dev/stdin', 'utf8')`], {input: '41'}).stdout)";
        QCOMPARE(execute("node", {"-e", parent, "--", "--require", preload}).out, "41\n");
        QCOMPARE(execute("node", {"-e", parent}).out, isUnix() ? "" : "\n");
    }

    void anInterruptedGradeWritesWhatItHas() {
        if (!isUnix()) {
            QSKIP("needs a signal");
        }
        const ClassFolder room;
        const QString started = room.folder.filePath("started");
        room.add("a.c", "nonsense");
        room.add("b.c", "#include <stdio.h>\nint main(void) { fopen(\"" + started.toUtf8() +
                            "\", \"w\");\nsleep(60); }");
        QProcess grade;
        grade.start(STEPBOARD, {"grade", "--lang", "en", "coin", room.path(), "--no-confine", "--jobs", "1",
                                "--csv", room.folder.filePath("marks.csv")});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(started), 120'000);
        grade.terminate();
        QVERIFY(grade.waitForFinished());
        QCOMPARE(grade.exitStatus(), QProcess::CrashExit);
        for (const QByteArray& table :
             {grade.readAllStandardOutput(), contentsOf(room.folder.filePath("marks.csv"))}) {
            QVERIFY2(table.contains("Compile error"), table);
            QVERIFY2(table.contains("grading was interrupted"), table);
        }
    }
};

const RegisteredTest<JudgeTest> judgeTest;
#include "judge_test.moc"
