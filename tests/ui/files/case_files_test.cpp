#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wrapping.h"
#include "ui/files/extract_text.h"
#include "ui/files/messages.h"
#include "ui/files/no_case.h"
#include "ui/files/web_page.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

QString takenOut(const QString& file) {
    return toText(extractText(file.toUtf8())->text);
}

QString notebookOf(const QString& type, const QString& source, const QString& printed = {}) {
    const QJsonObject solver{{"cell_type", "code"},
                             {"execution_count", 3},
                             {"source", QJsonArray{"ans = 0\n", "dx = [0, 1, 0, -1]"}}};
    const QJsonObject cell{{"cell_type", type},
                           {"source", source},
                           {"outputs", QJsonArray{QJsonObject{{"text", QJsonArray{printed}}}}}};
    return QJsonDocument(QJsonObject{{"cells", QJsonArray{solver, cell}}, {"nbformat", 4}}).toJson();
}

} // namespace

class CaseFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aContainerChangesNothing_data() {
        QTest::addColumn<Wrap>("wrap");
        const QString page = "<!DOCTYPE html><html><head><style>p { margin: 1 2 }</style>"
                             "<script>if (a<b) f(\n1,\n2, 3);</script></head><body><h2>문제</h2>"
                             "<table><tr><td>1</td><td>3</td><td>2</td></tr></table><img src=\"a.png\">"
                             "<h2>예제 입력 1 <button>복사</button></h2>%1</body></html>";
        QTest::newRow("pre") << Wrap(
            [=](const QString& text) { return page.arg("<pre id=\"s1\">" + text + "</pre>"); });
        QTest::newRow("breaks and entities") << Wrap([=](QString text) {
            return page.arg("<p>" + text.replace(' ', "&nbsp;").replace('\n', "<br>") + "</p>");
        });
        QTest::newRow("coloured") << Wrap([](QString text) {
            return "<div><code><b>" + text.replace(' ', "</b> <b>").replace('\n', "</b>\n<b>") +
                   "</b></code></div>";
        });
        QTest::newRow("line numbers and links to pages") << Wrap([](const QString& text) {
            return "<table><tr><td><div>1</div><div>2</div><div>3</div></td><td><pre>" + text +
                   "</pre></td></tr></table>"
                   "<ul><li><a>1</a></li><li><a>2</a></li><li><a>3</a></li></ul><footer><p>12</p></footer>";
        });
        QTest::newRow("a cell's string") << Wrap([](const QString& text) {
            return notebookOf("code", "data = '''" + text + "'''\nprint(solve(data))");
        });
        QTest::newRow("a cell of words")
            << Wrap([](const QString& text) { return notebookOf("markdown", text); });
    }

    void aContainerChangesNothing() {
        QFETCH(Wrap, wrap);
        if (wrap({}).startsWith('<') && !textOfHtml("<p>1</p>")) {
            QSKIP("needs libxml2");
        }
        const Wrap opened = [&](const QString& text) { return takenOut(wrap(text)); };
        QCOMPARE(firstChangedBy(opened, 300), "");
        QCOMPARE(firstMisreadIn(opened, 900), "");
    }

    void whatACellPrintedIsACaseOrNoHarm() {
        const auto answers = [](const QString& source, const QString& printed) {
            return answersOf(readText(takenOut(notebookOf("code", source, printed)).toStdString()));
        };
        QCOMPARE(answers("n = int(input())", bytesOf(snakeSample1) + "9\n"), "9");
        QCOMPARE(answers(R"(run("5\n3\n5 5\n5 5\n5 5"))", "1\n1\n1\n"), "1 1 1");
    }

    void answersAreFoundBeside_data() {
        QTest::addColumn<QString>("answers");
        for (const auto& [input, answers] : std::map<const char*, const char*>{{"a.in", "a.ans"},
                                                                               {"input.txt", "output.txt"},
                                                                               {"input1.txt", "output1.txt"},
                                                                               {"INPUT2.TXT", "Output2.txt"},
                                                                               {"03.IN", "03.OUT"},
                                                                               {"card.in.4", "card.out.4"},
                                                                               {"입력5.txt", "출력5.txt"}}) {
            QTest::newRow(input) << answers;
        }
    }

    void answersAreFoundBeside() {
        QFETCH(QString, answers);
        const QTemporaryDir folder;
        writeTestFile(folder.filePath("output11.txt"), "1\n");
        writeTestFile(folder.filePath(answers), "8\n");
        const InputFile file =
            *loadInput(writeTestFile(folder.filePath(QTest::currentDataTag()), bytesOf(cardSample1)));
        const AnswerCheck check = checkStatedAnswers(readCases(file, {}).cases[0], {7}, file).at(0);
        QVERIFY(!check.agrees);
        QCOMPARE(check.message.text, "the answer in " + answers + ", 8, differs from the computed answer, 7");
    }

    void aFolderIsOneSetOfCases() {
        const QTemporaryDir folder;
        QVERIFY(loadInput(folder.path()).error().message.contains("no input files"));
        writeTestFile(folder.filePath("input10.txt"), "1\r\n5\r\n4");
        writeTestFile(folder.filePath("output10.txt"), "4");
        writeTestFile(folder.filePath("input2.txt"), bytesOf(cardSample2));
        writeTestFile(folder.filePath("Input1.txt"), bytesOf(cardSample1));
        writeTestFile(folder.filePath("OUTPUT1.TXT"), "7\n");
        writeTestFile(folder.filePath("input3.txt"), "2\n1 2\n");
        writeTestFile(folder.filePath("read_input.py"), "x = [1, 2]\n");
        const ParsedText parsed = readCases(*loadInput(folder.path()), {});
        QCOMPARE(answersOf(parsed), "7 | 6 | ! | 4");
        QCOMPARE(statedAnswersOf(parsed), "7|||4");
    }

    void eachNewTestGetsItsOwnId() {
        const auto decoded =
            extractText(R"({"tests": [{"id": 1700000000000, "input": "1\n5\n3\n", "output": ""}]})");
        const std::string copiedAndAdded = decoded->text + decoded->text + "Input 2\n1\n2\n1\n";
        const QJsonDocument saved = QJsonDocument::fromJson(*encode(copiedAndAdded, decoded->format));
        QList<qint64> ids;
        for (const QJsonValue test : saved["tests"].toArray()) {
            ids << test["id"].toInteger();
        }
        QCOMPARE(ids, (QList<qint64>{1'700'000'000'000, 1'700'000'000'001, 1'700'000'000'002}));
    }

    void anUnknownFormIsToldFromASlip() {
        QVERIFY(isUnknownLayout(readText("N = 7\napples = [(2, 4)]\n")));
        QVERIFY(!isUnknownLayout(readText("3\n3 2 5\n2 4\n")));
    }

    void aWriteUpNamesItsProblem() {
        QCOMPARE(problemNamedIn({}, "# BOJ 3190 뱀\n카드처럼 쌓는다")->id(), "snake");
        QCOMPARE(problemNamedIn("10837.py", "# like a snake")->id(), "coin");
        QVERIFY(!problemNamedIn("notes.txt", "discard 131900"));
    }
};

const RegisteredTest<CaseFilesTest> caseFilesTest;
#include "case_files_test.moc"
