#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/files/saving.h"

#include <QDir>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

/// The commands overwrite nothing that they were not told to, and misread or drop nothing in silence.
class SafeFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static Output run(const QString& line) { return execute(STEPBOARD, (line + " --lang en").split(' ')); }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(folder_.path()));
        writeTestFile("card.txt", bytesOf(cardSample1));
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void anExportNeverOverwritesItsInput() {
        const QByteArray page = "<html><pre>" + bytesOf(cardSample1) + "</pre></html>";
        writeTestFile("page.html", page);
        const Output output = run("export page.html -o ./page.html");
        QCOMPARE(output.status, 2);
        QVERIFY2(output.errors.contains("this is the input"), qPrintable(output.errors));
        QCOMPARE(contentsOf("page.html"), page);
    }

    void aKeyIsReplacedOnlyWithItsWorksheet() {
        for (const QString ending : {"pdf", "png"}) {
            const QString command = "export card.txt --layout worksheet -o week." + ending;
            const QString key = writeTestFile("week-key." + ending, "the teacher's own");
            QCOMPARE(run(command).status, 2);
            QCOMPARE(contentsOf(key), "the teacher's own");
            QVERIFY(!QFile::exists("week." + ending));
            writeTestFile("week." + ending, "an older worksheet");
            QCOMPARE(run(command).status, 0);
            QCOMPARE_GT(contentsOf(key).size(), 1000);
        }
    }

    void aFlagThatCannotApplyToALessonIsRefused() {
        writeTestFile("a.stepboard", contentsOf(RELEASE_2 "/every-field.stepboard"));
        for (const QString flag :
             {"--layout worksheet", "--layout storyboard", "--step 2", "--steps 0..1", "--no-caption",
              "--rule tail-first", "--case 1", "--zoom 2", "--step-time 1"}) {
            const Output output = run("export a.stepboard -o a.pdf " + flag);
            QCOMPARE(output.status, 2);
            QVERIFY2(output.errors.contains(flag.section(' ', 0, 0)), qPrintable(output.errors));
            QVERIFY(!QFile::exists("a.pdf"));
        }
        QCOMPARE(run("export a.stepboard -o a.pdf --size 320x180 --theme dark --layout figure").status, 0);
    }

    void framesOfALongerExportAreNamed() {
        QVERIFY(
            !run("export card.txt --size 160x90 --steps 0..5 -o f.png").errors.contains("earlier export"));
        const Output shorter = run("export card.txt --size 160x90 --steps 0..2 -o f.png");
        QVERIFY2(shorter.errors.contains("f-004.png, f-005.png, f-006.png"), qPrintable(shorter.errors));
    }

    void aLongNameKeepsItsEndsAndWholeLetters() {
        const QString path = QString("1학년 수행평가 폴더-").repeated(12) + "10306 학생.cpp";
        const QString name = safeFileName(path.normalized(QString::NormalizationForm_D));
        QVERIFY2(name.startsWith("1학년"), qPrintable(name));
        QVERIFY2(name.endsWith("10306 학생.cpp"), qPrintable(name));
        QCOMPARE_LE(name.toUtf8().size(), 200);
        QVERIFY(safeFileName(QString("🐍").repeated(99)).isValidUtf16());
    }

    void aFileIsNotMisread_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("answers");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& text, const char* answers,
                            const char* words) {
            QTest::newRow(name) << name << text << QByteArray(answers) << words;
        };
        row("doubled.txt", bytesOf("8/2/2 5/4 4/2/2/4 D/8 L/"), "", "read as snake");
        row("one-turn.txt", bytesOf("8/2/2 5/4 4/1/1/4 D/"), "", "read as snake");
        row("3190-cut.txt", bytesOf("8/2/2 5/4 4/"), "", "read as snake");
        row("snake-lesson.txt", bytesOf(coinSample), "1\n0\n1\n0\n", "read as coin");
        row("date.py", bytesOf("'''/3/0/1/1 D/'''//#240101/n = int(input())/"), "4\n", "read as snake");
        row("table.html",
            "<!DOCTYPE html><table><tr><td>1</td><td>128</td></tr></table><h2>Sample Input 1</h2><pre>" +
                bytesOf(cardSample1) + "</pre>",
            "7\n", "1 case");
        row("last-line.txt", bytesOf("3/0/1/1 D 출력 4/"), "4\n", "read as snake");
        for (const char* board : {"[1, 0, 0]", "1 0 0"}) {
            const QByteArray printed = QByteArray(R"(0\nB\nB\nB\n---\n)").replace('B', board).repeated(3);
            row(board[0] == '[' ? "lists.ipynb" : "rows.ipynb",
                QByteArray("{'cells': [{'cell_type': 'code', 'source': 'show', 'outputs': [{'text': '")
                        .replace("'", "\"") +
                    printed + "\"}]}]}",
                "", "no case");
        }
    }

    void aFileIsNotMisread() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, answers);
        QFETCH(QString, words);
        const Output output = run("solve " + writeTestFile(name, text));
        QCOMPARE(output.out, answers);
        QCOMPARE(output.status, answers.isEmpty() ? 2 : 0);
        QVERIFY2(output.errors.contains(words), qPrintable(output.errors));
        QVERIFY2(!output.errors.contains("240"), qPrintable(output.errors));
    }

    void aFolderNamesTheTextsThatItLeavesOut() {
        QVERIFY(QDir().mkdir("cases"));
        for (const QString name : {"1.in", "1.out", "testcase_7.txt", "solution.cpp"}) {
            writeTestFile("cases/" + name, name.endsWith("out") ? "7" : bytesOf(cardSample1));
        }
        const QString errors = run("solve cases").errors;
        QVERIFY2(errors.contains("1.in: testcase_7.txt"), qPrintable(errors));
        QVERIFY2(!errors.contains("solution"), qPrintable(errors));
    }
};

const RegisteredTest<SafeFilesTest> safeFilesTest;
#include "safe_files_test.moc"
