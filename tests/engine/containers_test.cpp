#include "tests/support/registry.h"
#include "tests/support/wrapping.h"

#include <map>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

const std::string card = lines(cardSample1);
const std::string otherCard = lines(cardSample2);
const std::string coin = lines(coinSample);
const std::string snake = lines(snakeSample1);
const std::string cMain = "#include <cstdio>\nint main() {\n    int n = 3;\n    return 0;\n}\n";
const std::string pyMain = "import sys\nans = 0\nprint(ans)\n";

QString escaped(QString text) {
    return text.replace('\n', "\\n");
}

/// Each line between `before` and `after`.
QString eachBetween(const QString& text, const QString& before, const QString& after) {
    return before + text.chopped(1).replace('\n', after + '\n' + before) + after + '\n';
}

struct Language {
    QStringList code; ///< The first line tells it from prose, and the others are full of numbers.
    std::map<QString, Wrap> holders;
};

const std::map<QString, Language>& languages() {
    const Wrap block = [](const QString& text) { return "/*\n" + text + "*/\n"; };
    const Wrap slashes = [](const QString& text) { return eachBetween(text, "// ", ""); };
    static const std::map<QString, Language> all{
        {"C++",
         {{"using namespace std;", "#define MAX 101", "int dx[4] = {0, 1, 0, -1};", "return 0;", "ans = 7;",
           "}", "int board[3][2] = {\n    1, 0,\n    3, 4,\n    5, 6\n};", R"(printf("%d\n", 1);)",
           "case 3:", "result = 1'000'000;", "if (c == '\"') answer = 2; // 3 ways"},
          {{"block", block},
           {"line comments", slashes},
           {"string", [](const QString& text) { return "istringstream in(\"" + escaped(text) + "\");\n"; }},
           {"raw string", [](const QString& text) { return "auto s = R\"(" + text + ")\";\n"; }},
           {"joined strings",
            [](const QString& text) {
                return "auto s =\n" + eachBetween(text, "    \"", "\\n\"") + ";\n";
            }}}}},
        {"Java",
         {{"import java.util.*;", "static int[] dr = {-1, 0, 1, 0};", "int answer = 0;", "return 1;",
           R"(System.out.println("#" + 1 + " " + 2);)", "int[][] dp = new int[2001][2001];", "@Override"},
          {{"starred", [](const QString& text) { return "/**\n" + eachBetween(text, " * ", "") + " */\n"; }},
           {"text block", [](const QString& text) { return "String s = \"\"\"\n" + text + "\"\"\";\n"; }}}}},
        {"Python",
         {{"import sys", "ans = 0", "answer = 5", "return 0", "sys.setrecursionlimit(10 ** 6)", "result += 1",
           "moves = [\n    (0, 1),\n    (1, 0),\n]", "print('1 2')", "n, k = 6, 3", "while 1:"},
          {{"docstring", [](const QString& text) { return "'''\n" + text + "'''\n"; }},
           {"line comments", [](const QString& text) { return eachBetween(text, "# ", ""); }},
           {"string",
            [](const QString& text) { return "sys.stdin = StringIO('" + escaped(text) + "')\n"; }}}}},
        {"JavaScript",
         {{"const fs = require('fs');", "let answer = 0", "const dirs = [[0, 1], [1, 0]];", "return 0",
           "console.log(`${1} 2`)", "output = 3"},
          {{"template", [](const QString& text) { return "const input = `" + text + "`.split('\\n');\n"; }},
           {"list of lines", [](const QString& text) {
                // A list of lone numbers is anything but a case.
                return text.contains(' ') ? "const input = [\n" + eachBetween(text, "  '", "',") + "];\n"
                                          : "`" + text + "`;\n";
            }}}}}};
    return all;
}

QString anyCode(const Language& language, Random& random) {
    QString code;
    for (int count = random.between(0, 5); count > 0; --count) {
        code += language.code[random.between(0, countOf(language.code) - 1)] + '\n';
    }
    return code;
}

} // namespace

class ContainersTest : public QObject {
    Q_OBJECT

    static void addEveryContainer() {
        QTest::addColumn<Wrap>("wrap");
        QTest::addColumn<int>("stated");
        for (const auto& [name, language] : languages()) {
            for (const auto& [holder, hold] : language.holders) {
                QTest::newRow(qPrintable(name + ", " + holder)) << Wrap([&language = language,
                                                                         &hold = hold](const QString& text) {
                    Random random(qChecksum(text.toUtf8()));
                    const QString above = anyCode(language, random);
                    return language.code.front() + '\n' + above + hold(text) + anyCode(language, random);
                }) << 0;
            }
        }
        const std::map<const char*, QString> pages{
            {"page",
             "시간 제한\t메모리 제한\n1 초\t128 MB\n문제\n표를 보자.\n1\n3\n2\n2 2\n4 4\n입력\n첫 줄에 N\n"
             "예제 입력 1 복사\n%1예제 출력 1 복사\n1\n출처\n올림피아드 2015\n"},
            {"Markdown",
             "## Problem\n| i | 1 | 2 |\n|---|---|---|\n| 2 | 3 | 4 |\n## Sample Input\n```\n%1```\n"
             "## Sample Output\n```\n1\n```\n## Code\n```cpp\nint a[2] = {3, 4};\nreturn 0;\n```\n"}};
        for (const auto& [name, page] : pages) {
            QTest::newRow(name) << Wrap([page = page](const QString& text) { return page.arg(text); }) << 1;
        }
        QTest::newRow("tag") << Wrap([](const QString& text) {
            return "<pre class=\"x\">" + text + "</pre>";
        }) << 0;
    }

private Q_SLOTS:
    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("stated");
        const auto row = [](const char* name, const std::string& text, const char* answers,
                            const char* stated = "") {
            QTest::newRow(name) << QByteArray::fromStdString(text) << answers << stated;
        };
        row("return 0 above", cMain + "/*\n" + card + "ans: 7\n\n" + otherCard + "ans: 6\n*/\n", "7 | 6",
            "7|6");
        row("ans = 0 above", pyMain + "\"\"\"\n" + card + "-> 7\n" + otherCard + "-> 6\n\"\"\"\n", "7 | 6",
            "7|6");
        row("a number after a tag", "<pre class=\"x\">9\n2\n3 3\n9 1\n</pre>\n", "1 0");
        row("a cell on each line", "문제\n왼쪽\n오른쪽\n1\n3\n2\n예제 입력 1\n" + card, "7");
        row("arrays", "int l[] = {3, 2, 5};\nint r[] = {2, 4, 1};\n" + cMain, "7");
        row("arrays as arguments", pyMain + "print(solve([3, 2, 5], [2, 4, 1]))\nprint(solve([9], [4]))\n",
            "7 | 4", "|");
        row("a comment comes before arrays", "int a[] = {4, 2}, b[] = {1, 3};\n/*\n" + snake + "*/\n", "9");
        row("tables of turns", pyMain + "left = [4, 1, 2, 3]\nright = [2, 3, 4, 1]\n# 1\n# 5\n# 4\n", "4");
        row("a year below the samples", "예제 입력 1\n" + card + "예제 출력 1\n7\n출처\n2015\n", "7", "7");
        row("a block comes before line comments", pyMain + "# 1\n# 5\n# 4\n\"\"\"\n" + card + "\"\"\"\n",
            "7");
        row("line comments with an answer", cMain + "// 3\n// 3 2 5\n// 2 4 1\n// ans: 7\n", "7", "7");
        row("a case on one line of a string", pyMain + "data = \"3 3 2 5 2 4 1\".split()\n", "7");
        row("a program in a fence", "# Notes\n```py\n" + pyMain + "\"\"\"\n" + coin + "\"\"\"\n```\n",
            "1 0 1 0");
        row("any run of marks", card + ":::7\n" + otherCard + "--- 6\n", "7 | 6", "7|6");
        row("answers under one heading", "Input\n" + card + "\n" + otherCard + "Output\n7\n6\n", "7 | 6",
            "7|6");
        row("an answer goes to the case beside it", card + "\n" + otherCard + "ans: 6\n\n" + card,
            "7 | 6 | 7", "|6|");
        row("a bad value between good cases", snake + lines("5/0/1/0 L/") + snake, "9 | ! | 9", "||");
    }

    void reads() {
        QFETCH(QByteArray, text);
        const ParsedText parsed = readText(text.toStdString());
        QTEST(QString::fromStdString(answersOf(parsed)), "answers");
        QTEST(QString::fromStdString(statedAnswersOf(parsed)), "stated");
    }

    void anErrorInALiteralHasItsPlaceInTheFile() {
        const ParsedText parsed = readText(pyMain + R"(s = "2\n4 0\n2 3")");
        QCOMPARE(parsed.firstError()->position.line, 4);
        QCOMPARE(parsed.firstError()->position.column, 11);
    }

    void codeAloneHoldsNoCase() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Language& language = std::next(languages().begin(), round % countOf(languages()))->second;
            const QString code = language.code.front() + '\n' + anyCode(language, random);
            const ParsedText parsed = readText(code.toStdString());
            QVERIFY2(parsed.error, qPrintable(code));
            QVERIFY2(parsed.error->code == DiagnosticCode::NoData, qPrintable(code));
            QVERIFY2(parsed.source->container().isProgram, qPrintable(code));
        }
    }

    void aContainerChangesNothingAndAddsNothing_data() { addEveryContainer(); }
    void aContainerChangesNothingAndAddsNothing() {
        QFETCH(Wrap, wrap);
        QFETCH(int, stated);
        QCOMPARE(firstChangedBy(wrap, 300, stated), "");
    }

    void aCorruptionIsNeverMisread_data() { addEveryContainer(); }
    void aCorruptionIsNeverMisread() {
        QFETCH(Wrap, wrap);
        QCOMPARE(firstMisreadIn(wrap, 900), "");
    }
};

const RegisteredTest<ContainersTest> containersTest;
#include "containers_test.moc"
