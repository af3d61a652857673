#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "tests/support/tracing.h"
#include "ui/export/formats.h"

#include <QImageReader>

using namespace stepboard;
using namespace stepboard::testing;

class TraceTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString difference_ = "In second 3 your head is at (2, 3). It should be at (1, 4).";

    static Output run(const QString& line, const std::string& slashed = {}) {
        return execute(STEPBOARD, line.split(' ') + QStringList{"--lang", "en", "--no-confine"},
                       bytesOf(slashed));
    }

    static QJsonDocument jsonOf(const QString& line, const std::string& slashed = {}) {
        return QJsonDocument::fromJson(run(line + " --json", slashed).out);
    }

private Q_SLOTS:
    void initTestCase() {
        if (!canRecord("a.py")) {
            QSKIP("needs Python");
        }
        QVERIFY(QDir::setCurrent(folder_.path()));
        writeTestFile("right.py", tracedProgram("snake_head_first.py").text.toUtf8());
        writeTestFile("early.py",
                      tracedProgram("snake_head_first.py", {"get(now)", "get(now + 1)"}).text.toUtf8());
        writeTestFile("words.py", tracedProgram("common_subsequence.py").text.toUtf8());
        writeTestFile("equal.py",
                      tracedProgram("card_backward.py", {"b[j] < a[i]", "b[j] <= a[i]"}).text.toUtf8());
        writeTestFile("broken.py", "count = 1\nprint(count))\n");
        writeTestFile("game.txt", bytesOf(snakeSample1));
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void saysWhichVariablesItChoseAndWhereTheyDiffer() {
        const Output right = run("trace right.py game.txt");
        QCOMPARE(right.status, 0);
        QVERIFY2(right.out.contains("The head is x, y: column first, from 1. The body is in “cells”."),
                 right.out);
        QVERIFY2(right.out.contains("Output: 9") && !right.out.contains("differs"), right.out);

        const Output early = run("trace early.py", snakeSample1);
        QCOMPARE(early.status, 0);
        QVERIFY2(early.out.contains("on line 11. " + difference_.toUtf8()), early.out);
    }

    void printsJson() {
        const QJsonDocument right = jsonOf("trace right.py game.txt");
        QCOMPARE(right["output"].toString().remove('\r'), "9\n");
        QCOMPARE(right["truncated"], QJsonValue(false));
        QCOMPARE(joined(right["roles"]["head"]), "x y");
        QVERIFY(right["firstDifference"].isNull());

        const QJsonDocument early = jsonOf("trace early.py game.txt");
        const QJsonValue difference = early["firstDifference"];
        QCOMPARE(early["output"].toString().remove('\r'), "8\n");
        QCOMPARE(difference["second"].toInt(), 3);
        QCOMPARE(difference["line"].toInt(), 11);
        QVERIFY(Range(1, early["steps"].toInt()).contains(difference["step"].toInt()));
        QCOMPARE(difference["text"].toString().left(difference_.size()), difference_);
    }

    void withNoProblemTheInputIsAnyText() {
        const QJsonDocument json = jsonOf("trace words.py --problem none", "cat chart/");
        QCOMPARE(json["output"].toString().remove('\r'), "3\n");
        QCOMPARE_GT(json["steps"].toInt(), 3 * 5);
        QCOMPARE(json["roles"], QJsonValue(QJsonObject()));
        QVERIFY(json["firstDifference"].isNull());
        QCOMPARE(run("trace words.py", "cat chart/").status, 2);
    }

    void aCompileErrorIsTheProgramsFailure() {
        for (const char* line :
             {"trace broken.py game.txt", "export game.txt --program broken.py -o broken.png"}) {
            const Output output = run(line);
            QCOMPARE(output.status, 1);
            QCOMPARE(output.out, "");
            QVERIFY2(output.errors.contains("SyntaxError"), qPrintable(output.errors));
        }
        QVERIFY(!QFile::exists("broken.png"));
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, const char* message) {
            QTest::newRow(line) << line << message;
        };
        row("trace", "expected a source file");
        row("trace right.py game.txt game.txt", "expected a source file");
        row("trace right.py game.txt --problem chess", "chess");
        row("export game.txt --program right.py --layout worksheet -o refused.pdf",
            "--layout does not apply");
        row("export game.txt --program right.py -o refused.html", "only as PNG, SVG, PDF or GIF");
    }

    void refusesBadUsage() {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Output output = run(line);
        QCOMPARE(output.status, 2);
        QCOMPARE(output.out, "");
        QVERIFY2(output.errors.contains(message), qPrintable(output.errors));
    }

    void aPictureShowsTheFirstDifference() {
        const QString command = "export game.txt --program early.py --size 960x540 -o ";
        const int step = jsonOf("trace early.py game.txt")["firstDifference"]["step"].toInt();
        QCOMPARE(run(command + "usual.png").status, 0);
        QCOMPARE(run(command + "same.png --step " + QString::number(step)).status, 0);
        QCOMPARE(run(command + "start.png --step 0").status, 0);
        QCOMPARE(QImage("usual.png").size(), QSize(960, 540));
        QCOMPARE(QImage("usual.png"), QImage("same.png"));
        QVERIFY(QImage("usual.png") != QImage("start.png"));
    }

    void anAnimationGoesBySecond() {
        if (!formatOf("run.gif")) {
            QSKIP("needs giflib");
        }
        QCOMPARE(run("export game.txt --program right.py --size 640x360 -o run.gif").status, 0);
        const QImageReader reader("run.gif");
        QCOMPARE(reader.size(), QSize(640, 360));
        QCOMPARE(reader.imageCount(), 11); // Before the first line, and the ends of seconds 0 to 9.
    }

    void checkReportsTheSameDifferenceAsTrace() {
        const QJsonDocument report = jsonOf("check card equal.py --save failing.txt");
        QCOMPARE(report["verdict"].toString(), "wrong");
        QCOMPARE(report["firstDifference"]["cell"].toArray().size(), 2);
        QCOMPARE(report["firstDifference"]["line"].toInt(), 9);
        QCOMPARE(report["firstDifference"], jsonOf("trace equal.py failing.txt")["firstDifference"]);
    }
};

const RegisteredTest<TraceTest> traceTest;
#include "trace_test.moc"
