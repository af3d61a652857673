#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/files/encoding.h"
#include "ui/run/program.h"

using namespace stepboard;
using namespace stepboard::testing;

namespace {

// Right programs for the coin game, with a line to change.

QByteArray inCpp(const QByteArray& above, const QByteArray& first, const QByteArray& each = {}) {
    return "#include <cstdio>\n" + above + "\nint main() {\nint k, count, m, n;\n" + first + R"(
scanf("%d %d", &k, &count);
while (count--) {
scanf("%d %d", &m, &n);
)" + each + R"(
printf("%d\n", 2 * m - n <= k + 2 && 2 * n - m <= k + 1);
}})";
}

QByteArray inPython(const QByteArray& first) {
    return first + R"(
k = int(input())
for _ in range(int(input())):
    m, n = map(int, input().split())
    print(int(2 * m - n <= k + 2 and 2 * n - m <= k + 1))
)";
}

QByteArray inJavaScript(const QByteArray& file) {
    return "const [k, , ...all] = require('fs').readFileSync('" + file +
           R"(', 'utf8').trim().split(/\s+/).map(Number);
console.log(all.flatMap((m, at) => at % 2 ? [] : +(2 * m - all[at + 1] <= k + 2 && 2 * all[at + 1] - m <= k + 1)).join('\n'));
)";
}

QByteArray inKotlin() {
    return R"(fun main() {
    val k = readLine()!!.toInt()
    println(List(readLine()!!.toInt()) {
        val (m, n) = readLine()!!.split(" ").map { it.toInt() }
        if (2 * m - n <= k + 2 && 2 * n - m <= k + 1) 1 else 0
    }.joinToString("\n"))
})";
}

QByteArray encoded(const QByteArray& utf8, const char* encoding) {
    return *encode(utf8.toStdString(), {encoding});
}

} // namespace

/// Programs run as they did on the judge, and one that fails is told why.
class VerdictsTest : public QObject {
    Q_OBJECT

    Checker check_ = unconfinedChecker();

    static void addColumns() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("words");
    }

    static void row(const char* tag, const char* name, const QByteArray& source, const QStringList& words) {
        QTest::newRow(tag) << name << source << words;
    }

    void expectTheWordsInOrder() const {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        QFETCH(QStringList, words);
        if (!canRun(name)) {
            QSKIP("needs that language");
        }
        const QStringList needMore{"C++20", "a missing header", "outside an array", "no return",
                                   "endless recursion"};
        if (!isUnix() && needMore.contains(QTest::currentDataTag())) {
            QSKIP("needs a GCC as new as the judge's, or its sanitizers");
        }
        // Each language's tools, and the files that are offered to a program, must work in the sandbox too.
        const bool isConfined =
            !name.endsWith(".cpp") || source.contains("freopen") || source.contains("Windows.h");
        const QString account =
            isConfined ? Checker().report("coin", name, source) : check_.report("coin", name, source);
        qsizetype at = 0;
        for (const QString& part : words) {
            at = account.indexOf(part, at);
            QVERIFY2(at >= 0, qPrintable(account));
        }
    }

private Q_SLOTS:
    void initTestCase() {
        if (!canRun("a.cpp")) {
            QSKIP("needs GCC");
        }
    }

    void aRightProgramPasses_data() {
        addColumns();
        const QStringList passes{"Passed\n", "Score 100"};
        row("the judge's macros", "a.cpp",
            inCpp("", "\n#if !defined(ONLINE_JUDGE) || !defined(BOJ)\nfreopen(\"a\", \"r\", stdin);\n#endif"),
            passes);
        row("a table on the stack", "a.cpp", inCpp("", "volatile int dp[2002][2002]; dp[0][0] = 1;"), passes);
        row("a name that C++20 took", "a.cpp",
            inCpp("#include <vector>\nusing namespace std; int ssize;", "ssize = 1;"), passes);
        row("C++20", "a.cpp", inCpp("#include <bit>", "k = std::popcount(1U);"), passes);
        row("UTF-16", "a.cpp", "\xFF\xFE" + encoded(inCpp("// 동전", ""), "UTF-16LE"), passes);
        row("CP949", "a.py", encoded(inPython("# coding: cp949\n동전 = '앞'"), "windows-949"), passes);
        row("JavaScript that looks for its input", "a.js",
            inJavaScript("?").replace(
                "'?'", "process.platform === 'linux' && require('fs').existsSync('/dev/stdin') "
                       "? '/dev/stdin' : 'in.txt'"),
            passes);
        row("a control character in a comment", "a.cpp", inCpp("// \x1b[31m", ""), passes);
        row("threads", "a.cpp",
            inCpp("#include <pthread.h>",
                  "pthread_t threads[4];\nfor (pthread_t& t : threads) if (pthread_create(&t, 0, "
                  "[](void* p) { return p; }, 0)) return 1;"),
            passes);
        row("Kotlin", "a.kt", inKotlin(), passes);
        row("a blank line first", "a.cpp", inCpp("", R"(puts("");)"), {"Passed\n", "presentation error"});
        row("a pause", "a.cpp", inCpp("#include <cstdlib>", R"(system("pause");)"),
            {"Passed\n", "Line 5: Uses Windows-only"});
    }
    void aRightProgramPasses() { expectTheWordsInOrder(); }

    void javaHasTheJudgesStackAndAnyName() {
        if (!canRun("a.java")) {
            QSKIP("needs Java");
        }
        const QByteArray source = R"(package 자료구조;
// public class Main
public class BOJ_10837_동전게임 {
    static int depth(int left) { return left == 0 ? 0 : 1 + depth(left - 1); }
    public static void main(String[] words) {
        if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(depth(200000));
    }
})";
        const Program program({"1.java", source, languageOf("1.java")}, {.isConfined = false}, {});
        const Run run = program.run({}, {});
        QVERIFY2(toText(run.output).remove('\r') == "200000\n",
                 qPrintable(program.compilerOutput() + toText(run.errors)));
    }

    void aHabitIsNamedFirst_data() {
        addColumns();
        const QString right = "the algorithm is correct";
        row("a prompt", "a.cpp", inCpp("", R"(printf("K? ");)"),
            {"Wrong answer", "Line 5: Prints more", right, "Score 0"});
        row("debugging", "a.cpp", inCpp("", "", R"(printf("%d %d ", m, n);)"),
            {"Line 9: Prints more", right});
        row("a flood of it", "a.cpp",
            inCpp("", "", R"(for (int i = 0; i < k * 9; ++i) printf("%d %d ", i, k);)"),
            {"Line 9: Prints more", "prints too much"});
        row("debugging above a branch", "a.py",
            inPython("").replace("    print(int",
                                 "    print(m, n)\n    if m == n: print(1)\n    else: print(int"),
            {"Line 5: Prints more", right});
        row("debugging below the answer", "a.cpp",
            inCpp("", "").replace("\n}}", "\n}\nfor (int i = 0; i < 2; ++i) printf(\"%d \", k + 7);\n}"),
            {"Line 12: Prints more", right});
        row("a count with no loop", "a.cpp", inCpp("", R"(int T; scanf("%d", &T);)"),
            {"Line 5: Expects a number", right});
        row("a count below another t", "a.cpp",
            inCpp(R"(void unused(int t) { scanf("%d", &t); })", R"(int T; scanf("%d", &T); while (T--) {)") +
                '}',
            {"Line 5: Expects a number", right});
        row("freopen", "a.cpp", inCpp("", R"(freopen("C:\\in.txt", "r", stdin);)"),
            {"Line 5: Opens a file", isUnix() ? right : "cannot be judged"});
        row("open", "a.py",
            inPython("import sys\nsys.stdin = open('../data/' + '10837.txt')\nHELP = \"\"\"two\nlines\"\"\""),
            {"Runtime error", "Line 2: Opens a file", right});
        row("both files", "a.cpp",
            inCpp("", R"(freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);)"),
            {"Line 5: Opens a file", right});
        row("a file that the error names by its full path", "a.js",
            inJavaScript("in.txt").replace("'in.txt'", "require('path').resolve('../in.txt')"),
            {"Line 1: Opens a file", right});
        row("a file elsewhere", "a.py", inPython("import sys\nsys.stdin = open('/home/nobody/in.txt')"),
            {"Line 2: Opens a file", "cannot be judged"});
        row("a file with Windows's line ends", "a.js",
            inJavaScript("in.txt").replace(R"(.split(/\s+/))",
                                           R"(.split("\r\n").flatMap(line => line.split(" ")))"),
            {"Line 1: Opens a file", "Line 1: Uses Windows-only", right});
        row("digits that run into the answer", "a.cpp", inCpp("", "", R"(printf("%d", -1);)"),
            {"Line 9: Prints more", right});
        row("no output", "a.cpp", inCpp("", "return 0;"), {"Prints nothing", "cannot be judged"});
        row("a count", "a.cpp", inCpp("", R"(int t; scanf("%d", &t); while (t--) {)") + '}',
            {"Line 5: Expects a number", right});
        row("Windows", "a.cpp",
            inCpp("#include <Windows.h>", "").replace("scanf", "scanf_s").replace("int main", "void main"),
            {"Compile error", "Line 2: Uses Windows-only", right});
        row("Windows and a file", "a.cpp",
            inCpp("", R"(freopen("input.txt", "r", stdin);)").replace("scanf", "scanf_s"),
            {"Line 6: Uses Windows-only", "Line 5: Opens a file", right});
        row("Python 2", "a.py",
            inPython("").replace("print(int(", "print int((").replace("input", "raw_input"),
            {"Compile error", "Line 2: Written in Python 2", "cannot be judged"});
        row("and a mistake", "a.cpp",
            inCpp("", R"(freopen("in.txt", "r", stdin);)").replace("k + 2", "k + 1"),
            {"Line 5: Opens a file", "it still fails", "Both players get the margin 1",
             "(With that problem fixed) Expected"});
    }
    void aHabitIsNamedFirst() { expectTheWordsInOrder(); }

    void aHabitIsNamedOnlyWhereItMatters() {
        const QByteArray guarded =
            inCpp("", "\n#ifndef BOJ\nfreopen(\"a\", \"r\", stdin);\n#endif").replace("k + 2", "k + 1");
        const QJsonDocument report = check_.run("coin", "a.cpp", guarded);
        QCOMPARE(joined(report["habits"]) + '/' + joined(report["mistakes"]), "/both-margin-1");
        const QByteArray logs = inCpp("", R"(fclose(fopen("log", "w"));)").replace("k + 2", "k + 1");
        QCOMPARE(joined(check_.run("coin", "a.cpp", logs)["habits"]), "");
        const QByteArray seldom = inCpp("", "", "if (k != 2) continue;");
        QCOMPARE(joined(check_.run("coin", "a.cpp", seldom)["habits"]), "");
        const QByteArray both = inCpp("", R"(freopen("a", "r", stdin); puts("go");)");
        QCOMPARE(joined(check_.run("coin", "a.cpp", both)["habits"]), "reads-a-file extra-output");
        const QByteArray wrong = QByteArray(both).replace("k + 2", "k + 1");
        QVERIFY(joined(check_.run("coin", "a.cpp", wrong)["clues"])
                    .startsWith("The answer within its other output is wrong too: 2 / 1 / 2 0"));
    }

    void theCauseComesBeforeTheRawText_data() {
        addColumns();
        row("outside an array", "a.cpp", inCpp("int turns[9];", "", "if (turns[k * 100000000LL]) return 0;"),
            {"Runtime error", "Line 9: An index is out of range for “turns”", "if (turns[k"});
        row("no return", "a.cpp", inCpp("int note(int k) { fprintf(stderr, \"%d\", k); }", "note(1);"),
            {"Line 2: A function that should return a value ends without a return"});
        row("endless recursion", "a.cpp", inCpp("int f(volatile int k) { return f(k + 1) + k; }", "f(1);"),
            {"Runtime error", "Line 2: The calls go too deep"});
        row("a global named time", "a.cpp", inCpp("#include <ctime>\nint time;", ""),
            {"Line 3: The name “time” already", "int time;", "error:"});
        row("a missing header", "a.cpp", inCpp("", "memset(&k, 0, sizeof k);"),
            {"Line 5: “memset”", "Write #include <cstring>"});
        row("C++ named as C", "a.c", inCpp("", ""), {"Line 1: “cstdio” is a C++ header"});
        // An old GCC names the line below.
        row("a missing semicolon", "a.cpp", inCpp("", "k = 1"),
            {isUnix() ? "Line 5: A “;” is missing" : "Line 6: A “;” is missing"});
        for (const char* name : {"a.c", "a.cpp"}) {
            row(QByteArray("no semicolon after a declaration in ") + name, name,
                "int main(void) {\nint n\nmain();\n}", {"Line 3: A “;” is missing"});
        }
        row("an unknown name", "a.java", "class Main {\nint f() { return rounds; } }",
            {"Line 2: “rounds” is not known"});
        row("a list too short", "a.py", inPython("def f():\n    return [][1]\nf()"),
            {"Line 2: An index is out of range", "Traceback"});
        row("no int", "a.py", inPython("").replace("k = int(input())", "k = input()"),
            {"Line 5: It uses a string as a number"});
        row("words", "a.py", inPython("").replace("print(int(", "print(bool("), {"printed in digits"});
        row("no line break", "a.cpp", inCpp("", "").replace("%d\\n", "%d"), {"Its answers run together"});
        row("an exit status", "a.cpp", inCpp("", "return 3;"), {"exit status 3"});
        row("no text", "a.cpp", QByteArray("\1\0\2\0\0\3\4", 7), {"Compile error"});
    }
    void theCauseComesBeforeTheRawText() { expectTheWordsInOrder(); }

    void timeSpentWaitingDoesNotCount() {
        const QByteArray naps =
            inCpp("#include <unistd.h>", "", "if (k == 1000 && count == 0) usleep(700000);");
        QCOMPARE(check_.run("coin", "a.cpp", naps, {"--time-limit", "0.5"})["verdict"].toString(), "passed");
    }

    void aStandInForAToolIsOurFailure() {
        const QTemporaryDir tools;
        const QString python = isUnix() ? "python3" : "python";
        writeStandIn(tools.filePath(python), "echo See the Store\nexit 49");
        for (const auto& [name, tool, package] :
             {std::tuple("a.py", python, isUnix() ? "install python3" : "install Python 3"),
              std::tuple("a.kt", QString("kotlinc"), isUnix() ? "install kotlin" : "install Kotlin")}) {
            const Output output = execute(
                STEPBOARD,
                {"check", "--no-confine", "--lang", "en", "coin", writeTestFile(tools.filePath(name), "")},
                {}, tools.path() + QDir::listSeparator() + pathWithout(tool));
            QCOMPARE(output.status, 3);
            QVERIFY2(output.errors.contains(package), qPrintable(output.errors));
        }
    }
};

const RegisteredTest<VerdictsTest> verdictsTest;
#include "verdicts_test.moc"
