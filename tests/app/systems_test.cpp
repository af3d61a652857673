#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/base/platform/platform.h"
#include "ui/check/causes.h"
#include "ui/run/confinement.h"
#include "ui/run/program.h"

using namespace stepboard;
using namespace stepboard::testing;

namespace {

/// Returns one of the lessons' programs, without the lines that only a mistake has.
QByteArray listing(const QString& path) {
    QByteArrayList lines = contentsOf(":/" + path).split('\n');
    lines.removeIf(
        [](const QByteArray& line) { return QString(line).contains(QRegularExpression(R"(@.*\+[a-z])")); });
    return lines.join('\n');
}

QByteArray inCpp(const QByteArray& statements) {
    return "#include <cassert>\n#include <cstdio>\nint main() {\nint n = 0;\nscanf(\"%d\", &n);\n" +
           statements + "\n}\n";
}

} // namespace

/// Checks programs that Windows's own tools would judge differently from Linux's.
class SystemsTest : public QObject {
    Q_OBJECT

    Checker check_ = unconfinedChecker();

private Q_SLOTS:
    void aProgramGetsTheJudgesVerdict_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* title, const QString& problem, const QString& name,
                            const QByteArray& source, const QString& words) {
            QTest::newRow(title) << problem << name << source << words;
        };
        row("the snake's listing", "snake", "뱀.cpp", listing("snake/listings/deque.cpp"), "Score 100");
        row("Java", "coin", "동전.java", listing("coin/listings/formula.java"), "Score 100");
        row("a failed assert", "card", "a.cpp", inCpp("assert(n < 0);"), "a failed assert");
        row("return 3", "card", "a.cpp", inCpp("return 3;"), "exit status 3,");
        row("return -1", "card", "a.cpp", inCpp("return -1;"), "exit status 255,");
        row("an exception in Python", "card", "a.py", "n = int(input())\nprint([][n])\n", "Line 2");
        row("an exit status in Python", "card", "a.py", "import sys\nsys.exit(3)\n", "exit status 3,");
        row("a pause", "coin", "a.cpp",
            listing("coin/listings/formula.cpp").replace("int main()", "void solve()") +
                "int main() { solve(); std::system(\"pause\"); }\n",
            "Score 100");
        row("getch", "coin", "a.cpp",
            "#include <conio.h>\n" +
                listing("coin/listings/formula.cpp").replace("int main()", "void solve()") +
                "int main() { solve(); getch(); }\n",
            "Line 1: Uses Windows-only");
    }
    void aProgramGetsTheJudgesVerdict() {
        QFETCH(QString, problem);
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        QFETCH(QString, words);
        if (!canRun(name)) {
            QSKIP("needs that language");
        }
        const QString report = check_.report(problem, name, source);
        QVERIFY2(report.contains(words), qPrintable(report));
    }

    void callsMayGoAsDeepAsOnTheJudge_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        const QByteArray cached = "import functools, sys, threading\nsys.setrecursionlimit(10 ** 6)\n"
                                  "@functools.lru_cache(None)\n"
                                  "def depth(n): return n and 1 + depth(n - 1)\n";
        QTest::newRow("lru_cache") << "a.py" << QByteArray(cached + "print(depth(4000))");
        QTest::newRow("a thread of its own")
            << "a.py"
            << QByteArray(cached + "threading.stack_size(1 << 28)\n"
                                   "threading.Thread(target=lambda: print(depth(4000))).start()");
        QTest::newRow("JavaScript")
            << "a.js"
            << QByteArray("const depth = n => n && 1 + depth(n - 1);\nconsole.log(depth(40000) / 10);");
    }
    void callsMayGoAsDeepAsOnTheJudge() {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        if (!canRun(name)) {
            QSKIP("needs that language");
        }
        const Program program({name, source, languageOf(name)},
                              {.seconds = 20, .megabytes = 512, .isConfined = false}, {});
        // It reads none of this input, which is more than a pipe holds.
        const Run run = program.run(std::string(1 << 20, '1'), {});
        QCOMPARE(toText(run.output + run.errors).trimmed(), "4000");
    }

    void straightQuotesAreExplainedAsCurlyOnesAre() {
        const SourceFile source{"a.cpp", "", languageOf("a.cpp")};
        for (const QString message : {"a.cpp:5:1: error: expected ',' or ';' before 'return'",
                                      "a.cpp:5:1: error: expected ‘,’ or ‘;’ before ‘return’"}) {
            QCOMPARE(causeInMessages(message, source).value_or(FailureCause()).text.left(16),
                     "A “;” is missing");
        }
    }

    /// Windows's installers leave the path alone, so an old compiler on it must not hide a newer one.
    void onWindowsTheNewestToolIsChosen() {
        const QTemporaryDir folder;
        writeStandIn(folder.filePath("path/some-cc"), "echo some-cc 4.9.2");
        writeStandIn(folder.filePath("Programs/mingw64/bin/some-cc"), "echo some-cc 8.1.0");
        writeStandIn(folder.filePath("Programs/CodeBlocks/MinGW/bin/some-cc"), "echo some-cc 14.2.0");
        writeStandIn(folder.filePath("Programs/Dev-Cpp/MinGW64/bin/some-cc"), "echo some-cc 15.1.0\nexit 1");
        const auto restore = qScopeGuard([path = qgetenv("PATH"), data = qgetenv("LOCALAPPDATA")] {
            qputenv("PATH", path);
            qputenv("LOCALAPPDATA", data);
        });
        qputenv("PATH", folder.filePath("path").toLocal8Bit());
        qputenv("LOCALAPPDATA", folder.path().toLocal8Bit());
        const auto found = findTools({{{"some-cc"}, "--version", "gcc"}}, {});
        QVERIFY(found);
        QCOMPARE(found->front().title, isUnix() ? "some-cc 4.9.2" : "some-cc 14.2.0");
    }

    /// Neither Linux without its sandbox nor Wine stops a write. Real Windows should.
    void theGuardIsBelievedOnlyWhereItHolds() {
        const QTemporaryDir outside;
        const QString path = outside.filePath("한 글.txt");
        QVERIFY(runProcess(
            {.command = platform::commandThatCreates(path), .seconds = 10, .confinement = Confinement::None},
            {}, {}));
        const bool isGuarded = !isUnix() && !isWine();
        QCOMPARE(QFileInfo::exists(path), !isGuarded);
        QCOMPARE(stopsWritesWithoutSandbox(), isGuarded);
    }
};

const RegisteredTest<SystemsTest> systemsTest;
#include "systems_test.moc"
