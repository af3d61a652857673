#include "tests/support/inputs.h"
#include "tests/support/registry.h"

using namespace stepboard;
using namespace stepboard::testing;

namespace {

const std::string cardA = lines(cardSample1);
const std::string cardB = lines(cardSample2);
const std::string coinA = lines(coinSample);
const std::string coinB = lines("3/2/3 1/1 3/");
const std::string snakeA = lines(snakeSample1);
const std::string snakeB = lines(snakeSample2);

bool hasNote(const ParsedText& parsed, DiagnosticCode code) {
    const auto among = [&](const std::vector<Diagnostic>& notes) {
        return std::ranges::count(notes, code, &Diagnostic::code) > 0;
    };
    return among(parsed.notes) ||
           std::ranges::any_of(parsed.cases, [&](const Case& c) { return among(c.notes); });
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("stated");
        const auto row = [](const char* name, const std::string& text, const char* answers,
                            const char* stated = "") {
            QTest::newRow(name) << QByteArray::fromStdString(text) << answers << stated;
        };
        row("CRLF, no final break", "3\r\n3 2 5\r\n2 4 1", "7");
        row("CR", "3\r3 2 5\r2 4 1\r", "7");
        row("BOM and tabs", "\uFEFF3\n3\t2\t5\n2\t4\t1\n", "7");
        row("spreadsheet commas", "3,,\n3,2,5\n2,4,1\n,,\n", "7");
        row("semicolons and quotes", "\"3\";;\n\"3\";\"2\";\"5\"\n2;4;1\n", "7");
        row("three-digit CSV", "2\n300,200\n100,150\n", "250");
        row("odd spaces", "3\n3\u00A02\u30005\u200B\n\u200B2 4 1\n", "7");
        row("full width", "６\n０\n１\n２　ｄ\n", "8");
        row("double spaced, lower case", "\n6 \n\n0 \n\n1 \n\n2 d \n\n", "8");
        row("one-line snake", "6 3 3 4 2 5 5 3 3 3 D 15 L 17 D", "9");
        row("one-line coin", "5 4 5 5 5 1 0 3 1 4", "1 0 1 0");
        row("one-line cases", "3 3 2 5 2 4 1\n4 1 2 3 4 4 1 2 3\n", "7 | 6", "|");
        row("titles with digits", "3학년 2반\n2015-07-18\n" + cardA + "\nsource: https://example.org/7\n",
            "7");
        row("comments", "# week 2\n3 // cards\n3 2 5 # left\n/* right */ 2 4 1\n", "7");
        row("a table of limits",
            "10835\n카드게임\n1 31 1 ≤ N ≤ 10\n입력\n첫 줄에 N\n출력\n점수\n예제 입력 1 복사\n" + cardA, "7");
        const std::string limits = "시간 제한\t메모리 제한\t제출\n1 초\t256 MB\t9\n";
        const std::string subtasks = "서브태스크\n번호\t배점\t제한\n1\t12\t\nK ≤ 5\n\n2\t88\t\n없음\n\n";
        const std::string worked = "Problem\n\nTake these two piles.\nleft right\n1 3 2\n2 2 4\n";
        row("a page with subtasks", limits + subtasks + "예제 입력 1 복사\n" + coinA, "1 0 1 0");
        row("subtasks below the sample", "예제 입력 1\n" + cardA + subtasks + cardB, "7 | 6", "|");
        row("a spreadsheet with a head", "one\ttwo\tthree\n3\t\t\n3\t2\t5\n2\t4\t1\n", "7");
        row("a page with a worked table", worked + "Example 1\nInput\n" + cardA + "Output\n7\n", "7", "7");
        row("two pages", worked + "Sample Input\n" + cardA + subtasks + "예제입력1\n" + cardB, "7 | 6", "|");
        row("a case above a page", cardB + worked + "Sample Input 1\n" + cardA, "6 | 7", "|");
        row("a broken case above a sample", "my own case\nInput\n2\n1 2\n3\nSample Input 1\n" + cardA,
            "! | 7", "|");
        row("a Markdown table", "## Example\n" + cardA + "\n| group | points |\n|---|---|\n| 1 | 30 |\n",
            "7");
        row("copy buttons", "Sample Input 1\nCopy\n" + cardA + "Sample Output 1\n\nCopy\n7\n", "7", "7");
        row("a case above numbered samples", cardB + "Input 1\n" + cardA + "Output 1\n7\n", "6 | 7", "|7");
        row("the same in comments", cardB + "\n# Input 1\n" + cardA + "# Output 1\n7\n", "6 | 7", "|7");
        row("a case between two pages", "Example\n" + cardA + subtasks + cardB + "Example\n" + cardA,
            "7 | 6 | 7", "||");
        row("a statement is not read", worked + "my own\n" + cardB + "Sample Input\n" + cardA, "7");
        row("nor is a labelled row in it", worked + "Input\n1 5 3\nSample Input\n1 5 4\n", "4");
        row("a sample's surplus is no table", worked + "Sample Input\n" + coinA + "oops\n0 3\n",
            "1 0 1 0 | !", "|");
        row("rows with no sample are no table", "Problem\n3 2 5\n2 4 1\nand\n" + cardA, "! | 7", "|");
        row("a statement with no sample", "Problem\nTake these two piles.\n" + cardA, "7");
        row("pairs in parentheses", "6\n1\n(1,3)\n1\n(2, D)\n", "8");
        row("quoted", "> Q1\n> 3\n> 3 2 5\n>\n> 2 4 1\n", "7");
        row("two lists", "[3, 2, 5], [2, 4, 1]", "7");
        row("named lists", "Input: left = [3,2,5], right = [2,4,1]\nOutput: 7\n", "7", "7");
        row("nested lists", "[\n [3,\n 2, 5],\n [2, 4, 1]\n]\n", "7");
        row("count and lists", "3\n[3, 2, 5]\n[2, 4, 1]\n", "7");
        row("blank between cases", cardA + "\n" + cardB, "7 | 6", "|");
        row("rules", cardA + "-----\n" + cardB + "=== 3 ===\n" + cardA, "7 | 6 | 7", "||");
        row("numbered", "1)\n" + cardA + "2)\n" + cardB, "7 | 6", "|");
        row("hash numbered", "#1\n\n" + cardA + "\n#2\n\n" + cardB, "7 | 6", "|");
        row("back to back", snakeA + snakeB, "9 | 21", "|");
        row("leading count", "2\n" + coinA + coinB, "1 0 1 0 | 1 0", "|");
        row("leading count and headings", "2\nCase 1\n" + cardA + "Case 2\n" + cardB, "7 | 6", "|");
        row("Korean page",
            "예제 입력 1 복사\n" + cardA + "예제 출력 1 복사\n7\n예제입력2\n" + cardB + "예제출력2\n6\n",
            "7 | 6", "7|6");
        row("English page", "Sample Input 1\n" + coinA + "Sample Output 1\n1\n0\n1\n0\n", "1 0 1 0", "1010");
        row("outputs last", "Input 1\n" + cardA + "Input 2\n" + cardB + "Output 1\n7\nOutput 2\n6\n", "7 | 6",
            "7|6");
        row("markdown", "## Input 1\n```text\n" + snakeA + "```\n\n## Output 1\n```\n9\n```\n", "9", "9");
        row("labels", cardA + "ans: 7\n" + cardB + "정답 6\n\n" + cardA + "=> 8\n", "7 | 6 | 7", "7|6|8");
        row("labelled list", coinA + "\nexpected: [1, 0, 1, 0]\n", "1 0 1 0", "1010");
        row("answer comments below", cardA + "// answer: 7\n" + cardB + "# 6\n", "7 | 6", "7|6");
        row("answer comments above", "# ans 7\n" + cardA + "# ans 6\n" + cardB, "7 | 6", "7|6");
        row("bare answers", "/*\n" + snakeA + "\n9\n\n\n" + snakeB + "\n21\n*/", "9 | 21", "9|21");
        row("some bare answers", cardA + "\n" + cardB + "\n6\n", "7 | 6", "|6");
        row("bare answer like a case", coinB + "\n1\n0\n", "1 0", "10");
        row("bare answer in a fence", "```\n" + cardA + "```\n```\n7\n```\n", "7", "7");
        row("a program with a docstring", "import sys\nd = [0, 1, 0, -1]\nx = 0\n'''\n" + snakeA + "'''\n",
            "9");
        row("starred comment", "/**\n * 3\n * 3 2 5\n * 2 4 1\n */\nint main() {\n  a[0] = 1;\n}\n", "7");
        row("a broken case set apart", cardA + "---\n2\n1 2\n3\n---\n" + cardB, "7 | ! | 6", "||");
        row("a broken case that looks like a snake", cardA + "---\n2\n1 d\n3 4\n---\n" + cardB, "7 | ! | 6",
            "||");
        row("a snake cut in two is no coin game", "6\n1\n2 3\nturns\n1\n3 D\n", "! | !", "|");
        row("a broken case not set apart", cardA + "\n2\n1 2\n3\n", "!");
    }

    void reads() {
        QFETCH(QByteArray, text);
        const ParsedText parsed = readText(text.toStdString());
        QTEST(QString::fromStdString(answersOf(parsed)), "answers");
        QTEST(QString::fromStdString(statedAnswersOf(parsed)), "stated");
    }

    void notesWhatIsUnusual() {
        const auto noted = [](const std::string& text, DiagnosticCode code) {
            const ParsedText parsed = readText(lines(text));
            return !parsed.firstError() && hasNote(parsed, code);
        };
        QVERIFY(noted("1/2001/5", DiagnosticCode::BeyondJudgeLimits));
        QVERIFY(noted("7/1/1 4/0", DiagnosticCode::BeyondJudgeLimits));
        QVERIFY(noted("4/2/1 3/1 3/1/2 D", DiagnosticCode::Quirk));
        QVERIFY(noted("3/3 2/5/2 4/1", DiagnosticCode::UnusualLayout));
        QVERIFY(noted("5 2/5 5/5 1", DiagnosticCode::UnusualLayout));
        QVERIFY(noted(cardA + "7", DiagnosticCode::UnlabelledAnswer));
        QVERIFY(noted(cardA + cardB, DiagnosticCode::BackToBack));
        QVERIFY(noted("1/" + cardA, DiagnosticCode::LeadingCount));
        QVERIFY(noted(cardA + "# 1/# 5/# 4", DiagnosticCode::CommentedOut));
        QVERIFY(!noted(cardA, DiagnosticCode::BeyondJudgeLimits));
        QVERIFY((readText("문제\n1 3 2\n2 2 4\n예제\n" + cardA).source->skippedLines() ==
                 std::vector<Range>{{1, 4}}));
        QVERIFY((readText("Title\nmore\n" + cardA + "\nend").source->skippedLines() ==
                 std::vector<Range>{{1, 2}, {7, 7}}));
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("where");
        const auto row = [](const char* text, DiagnosticCode code, const char* where) {
            QTest::newRow(text) << text << static_cast<int>(code) << where;
        };
        row("only words", DiagnosticCode::NoData, "1:1 ");
        row("5/1/2 3/4 4/1/3 D", DiagnosticCode::ExtraItem, "4:1 turn-count");
        row("5/2/2 3/1/3 D", DiagnosticCode::TooFewItems, "4:1 apple-row");
        row("5/0/2/2 D", DiagnosticCode::TooFewItems, "4:4 turn-time");
        row("5/0/1/3 R", DiagnosticCode::NotALetter, "4:3 turn-side");
        row("5/0/1/0 L", DiagnosticCode::OutOfRange, "4:1 turn-time");
        row("5/0/2/3 D/2 L", DiagnosticCode::BrokenRule, "5:1 turn-not-later");
        row("5/1/2 6/1/2 D", DiagnosticCode::OutOfRange, "3:3 apple-column");
        row("5/1/1 1/1/2 D", DiagnosticCode::BrokenRule, "3:1 apple-on-start");
        row("1001/0/1/2 D", DiagnosticCode::OutOfRange, "1:1 size");
        row("3/1/1 4", DiagnosticCode::OutOfRange, "3:3 dongsu");
        row("3/1/1 1/2 0", DiagnosticCode::ExtraItem, "4:1 ");
        row("3/1/1 1 1", DiagnosticCode::LineTooLong, "3:5 dongsu");
        row("3/88888888888888888888888/1 1", DiagnosticCode::OutOfRange, "2:1 query-count");
        row("3/1000000/1 1", DiagnosticCode::TooFewItems, "3:4 younghee");
        row("2/4 2/2 3 1", DiagnosticCode::WrongItemCount, "3:5 right-card");
        row("3/4 2/2 3 1 5", DiagnosticCode::WrongItemCount, "2:1 left-card");
        row("2/4 2/１ 1O", DiagnosticCode::NotANumber, "3:3 right-card");
        row("2/4 x/2 3", DiagnosticCode::NotANumber, "2:3 left-card");
        row("2/5 1/3 3//3/1 2 3 left/1 2 3", DiagnosticCode::LineTooLong, "6:7 left-card");
        row("2/5 1/3 3/and/1 2 3", DiagnosticCode::Leftover, "5:1 ");
        row("5/3/5 5/5 1//1/0", DiagnosticCode::TooFewItems, "6:1 younghee");
        row("6/1/3 4/1/3 ㅇ", DiagnosticCode::NotALetter, "5:3 turn-side");
        row("6/1/3 4/1/3 right", DiagnosticCode::TooFewItems, "5:1 turn-time");
        row("6/1/3 4/1/3D", DiagnosticCode::NotANumber, "5:1 turn-time");
        row("1OO/2/1 1/2 2", DiagnosticCode::NotANumber, "1:1 rounds");
        row("2/4 −2/2 3", DiagnosticCode::OutOfRange, "2:3 left-card");
        row("2/4 2.5/2 3", DiagnosticCode::NotAnInteger, "2:3 left-card");
        row("2/1,500 7/2 3", DiagnosticCode::NotANumber, "2:1 left-card");
        row("2/4 2/oops/2 3", DiagnosticCode::Missing, "3:1 right-card");
        row("[1, 2], [3]", DiagnosticCode::UnequalLists, "1:10 right-card");
        row("3/3/5 4 1/1 2 1/2/4 4/3 3", DiagnosticCode::CaseCountDiffers, "1:1 ");
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, where);
        const ParsedText parsed = readText(lines(text.toStdString()));
        const Diagnostic* error = parsed.firstError();
        QVERIFY(error != nullptr);
        QTEST(static_cast<int>(error->code), "code");
        QCOMPARE(QString("%1:%2 ").arg(error->position.line).arg(error->position.column) +
                     QString::fromStdString(std::string(error->subject)),
                 where);
    }

    void twoReadingsAreTheUsersToSettle() {
        const std::string text = lines("1/2/1 1/1 1");
        const ParsedText tied = readText(text);
        QCOMPARE(tied.error->code, DiagnosticCode::Ambiguous);
        QCOMPARE(tied.interpretations.size(), 2U);
        QCOMPARE(readText(text, {.fileName = "BOJ_10837.txt"}).problem, findProblem("coin"));
        QCOMPARE(readText(text, {.fileName = "카드게임.in"}).problem, findProblem("card"));
        QCOMPARE(readText(text, {.problem = findProblem("card")}).problem, findProblem("card"));
        QCOMPARE(readText(cardA, {.fileName = "snake.txt"}).problem, findProblem("card"));
    }

    void strictRefusesWhatTheJudgeWould() {
        QCOMPARE(readText(lines("1/2001/5"), {.strict = true}).firstError()->code,
                 DiagnosticCode::BeyondJudgeLimits);
        QVERIFY(!readText(cardA, {.strict = true}).firstError());
    }

    void limitsTheNumberOfCases() {
        std::string text;
        for (int index = 0; index < maxCases; ++index) {
            text += cardA;
        }
        QCOMPARE(countOf(readText(text).cases), maxCases);
        QCOMPARE(readText(text + cardA).firstError()->code, DiagnosticCode::TooManyCases);
    }

    void dealsOutAnAnswerFile() {
        ParsedText parsed = readText(coinA + "\n" + coinB);
        QVERIFY(attachAnswers(parsed, "1\n0\n1\n0\n1\n1\n"));
        QCOMPARE(statedAnswersOf(parsed), "1010|11");
        QVERIFY(!attachAnswers(parsed, "1.5"));
    }
};

const RegisteredTest<ReadingTest> readingTest;
#include "reading_test.moc"
