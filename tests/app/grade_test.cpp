#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/base/charset.h"
#include "ui/files/web_page.h"
#include "ui/marks/marks_file.h"
#include "ui/run/confinement.h"

#include <QThread>

#include <thread>

using namespace stepboard;
using namespace stepboard::testing;

class GradeTest : public QObject {
    Q_OBJECT

    static QByteArray textOfPdf(const QString& path) {
        return execute("pdftotext", {"-layout", path, "-"}).out;
    }

    /// Returns the number, the name and the score in each row of a CSV file.
    static QString scoresIn(const QString& csv) {
        const QStringList rows =
            QString(contentsOf(csv)).remove('"').split("\r\n", Qt::SkipEmptyParts).mid(1);
        return mapToList<QStringList>(rows, [](const QString& row) { return row.section(',', 0, 2); })
            .join(' ');
    }

    /// Grades where no compiler can be found, so that any program that it tries to check is reported.
    static Output gradeWithNoCompiler(const ClassFolder& room, const QStringList& flags) {
        return execute(STEPBOARD, QStringList{"grade", "--lang", "en", "card", room.path()} + flags, {},
                       pathWithout("g++"));
    }

private Q_SLOTS:
    void initTestCase() {
        if (!canRun("a.cpp")) {
            QSKIP("needs GCC");
        }
    }

    void marksAClass() {
        if ((isUnix() && !canConfine()) || !isInstalled("pdftotext")) {
            QSKIP("needs Poppler, and on Linux bubblewrap");
        }
        const ClassFolder room;
        room.add("=1+1.cpp", programFor("card", "EQUAL"));
        room.add("10301_김가나.cpp", programFor("card", "EQUAL"));
        room.add("10301_김가나 (1).cpp", programFor("card"));
        room.add("10302_이다라.c", "int main(void) { for (;;) {} }");
        room.add("10303_박마바.c", "int main(void) { abort(); }");
        room.add("10304_최사아.c", "nonsense");
        const QString quoted = isUnix() ? "10305 정자차/\"가\".cpp" : "10305 정자차/'가'.cpp";
        room.add(quoted, programFor("card").replace(", best);", ", best + (n > 300));"));
        room.add("Student A.cpp", programFor("card", "EQUAL"));
        room.add("notes.hwp", "");
        if (isUnix()) {
            QVERIFY(QFile::link(writeTestFile(room.folder.filePath("private.c"), "secret"),
                                room.path() + "/link.c"));
        }
        const Output output =
            room.grade("card", {"--json", "--time-limit", "0.5", "--csv", room.folder.filePath("marks.csv"),
                                "--feedback", room.folder.filePath("new/pages")});
        QCOMPARE(output.status, 0);
        QCOMPARE(fieldsIn(output, {"file", "number", "student", "counted", "verdict", "score"}).split('\n'),
                 QStringList({"10301_김가나 (1).cpp 10301 김가나 true passed 100",
                              "10301_김가나.cpp 10301 김가나 false wrong 0",
                              "10302_이다라.c 10302 이다라 true timeout 0",
                              "10303_박마바.c 10303 박마바 true crash 0",
                              "10304_최사아.c 10304 최사아 true compile-error 0",
                              quoted + " 10305 정자차 true wrong 64", "=1+1.cpp  =1+1.cpp true wrong 0",
                              "Student A.cpp  Student A true wrong 0"}));
        QCOMPARE(output.out.count("\"number\":"), 6);
        QVERIFY2(output.errors.contains(isUnix() ? "link.c, notes.hwp" : ": notes.hwp"),
                 qPrintable(output.errors));
        QVERIFY2(output.errors.contains("=1+1.cpp: Whose is this?"), qPrintable(output.errors));

        const QByteArray csv = contentsOf(room.folder.filePath("marks.csv"));
        QVERIFY2(csv.startsWith("\xEF\xBB\xBF\"Number\",\"Name\",\"Score\",\"N ≤ 10\""), csv);
        QVERIFY2(csv.contains(",\"Finding\",\"Comment\"\r\n\"10301\",\"김가나\",\"100\","), csv);
        QCOMPARE(csv.count("\r\n"), 8);
        QVERIFY2(csv.contains("\r\n\"\",\"'=1+1.cpp\","), csv);
        QVERIFY2(csv.contains("\"정자차\",\"64\",\"Passed\",\"Passed\",\"Wrong answer\","), csv);
        QVERIFY2(csv.contains("\"최사아\",\"0\",\"Compile error\",\"Compile error\",\"Compile error\","),
                 csv);

        const QDir pages(room.folder.filePath("new/pages"));
        QCOMPARE(pages.entryList({"*.pdf"}).size(), 7);
        QCOMPARE(pages.entryList({"*.txt"}), QStringList("10305 정자차.input.txt"));
        QCOMPARE(execute(STEPBOARD, {"solve", pages.filePath("10305 정자차.input.txt")}).status, 0);
        QCOMPARE_GT(contentsOf(pages.filePath("10305 정자차.input.txt")).split('\n').front().toInt(), 300);
        QVERIFY(textOfPdf(pages.filePath("10305 정자차.pdf")).contains("input.txt"));
        const QByteArray page = textOfPdf(pages.filePath("Student A.pdf"));
        QVERIFY2(page.contains("An equal card is taken"), page);
        QVERIFY2(page.contains("With the mistake"), page);
        QVERIFY2(page.contains("#define EQUAL"), page);
        QVERIFY2(!page.contains("1030") && !page.contains("=1+1"), page);
    }

    void everyLayoutGivesTheSameScores_data() {
        QTest::addColumn<QString>("layout");
        for (const QString& layout : classLayouts()) {
            QTest::newRow(qPrintable(layout)) << layout;
        }
    }

    void everyLayoutGivesTheSameScores() {
        QFETCH(QString, layout);
        if (!hasZipReader() || !textOfHtml("<p>a</p>")) {
            QSKIP("needs libzip and libxml2");
        }
        const ClassFolder room;
        const QByteArray broken = "#include <cstdio>\nint main() { scanf( }\n";
        const PackedFiles files =
            laidOutAs(layout, {{{"10301", "김가나"}, "cpp", {broken, programFor("card")}},
                               {{"10302", "Student A"}, "cpp", {broken}}});
        const QString list = writeTestFile(
            room.folder.filePath("list.csv"),
            fromUtf8("학번,이름\r\n10301,김가나\r\n10302,Student A\r\n10303,박마바\r\n", "windows-949")
                .value());
        for (const QString& origin :
             {unpackInto(room.path(), files), writeTestFile(room.path() + ".zip", zipOf(files))}) {
            const Output output = execute(STEPBOARD, {"grade", "--lang", "en", "card", origin, "--no-confine",
                                                      "--class-list", list, "--csv", origin + ".csv"});
            QVERIFY2(output.status == 0, qPrintable(output.errors));
            QVERIFY2(output.out.contains("3 students · 2 marked · 1 passed · median 50\n"), output.out);
            QVERIFY2(output.out.contains("Nothing handed in"), output.out);
            QCOMPARE(scoresIn(origin + ".csv"), "10301,김가나,100 10302,Student A,0 10303,박마바,");
        }
    }

    void savedMarksCheckOnlyWhatChanged() {
        const ClassFolder room;
        room.add("10301_김가나.cpp", programFor("card"));
        room.add("10302_이다라.cpp", programFor("card", "EQUAL"));
        const QString saved = room.folder.filePath("class.stepmarks");
        const QString csv = room.folder.filePath("marks.csv");
        const QStringList flags{"--no-confine", "--marks", saved, "--csv", csv};
        const Output first = room.grade("card", flags);
        QVERIFY2(first.status == 0, qPrintable(first.errors));
        const QByteArray firstMarks = contentsOf(saved);
        const Output unchanged = gradeWithNoCompiler(room, flags);
        QVERIFY2(unchanged.status == 0, qPrintable(unchanged.errors));
        QCOMPARE(unchanged.out, first.out);
        QCOMPARE(contentsOf(saved), firstMarks);

        Outcome<Marks> edited = parseMarks(firstMarks);
        QVERIFY(edited);
        edited->students[0].adjustedScore = 90;
        edited->students[0].comment = "A day late.";
        writeTestFile(saved, toJson(*edited));
        room.add("10302_이다라.cpp", programFor("card"));
        const Output changed = gradeWithNoCompiler(room, flags);
        QVERIFY(changed.status > 0);
        QVERIFY2(changed.errors.contains("10302_이다라.cpp: Not checked") &&
                     !changed.errors.contains("10301"),
                 qPrintable(changed.errors));
        QCOMPARE(scoresIn(csv), "10301,김가나,90 10302,이다라,");

        QCOMPARE(room.grade("card", flags).status, 0);
        QCOMPARE(scoresIn(csv), "10301,김가나,90 10302,이다라,100");
        QVERIFY(contentsOf(csv).contains("\"A day late.\""));
    }

    void feedbackMayBeOnePdf() {
        if (!isInstalled("pdftotext")) {
            QSKIP("needs Poppler");
        }
        const ClassFolder room;
        room.add("Student A.c", "first nonsense");
        room.add("Student B.swift", "print(1)");
        const QString pdf = room.folder.filePath("all.pdf");
        QCOMPARE(room.grade("card", {"--no-confine", "--feedback", pdf}).status, 0);
        const QByteArrayList pages = textOfPdf(pdf).split('\f');
        QCOMPARE(pages.size(), 3); // Each page ends with a form feed.
        QVERIFY2(pages[0].contains("Student A") && pages[0].contains("first nonsense") &&
                     !pages[0].contains("Student B"),
                 pages[0]);
        QVERIFY2(pages[1].contains("Student B") && pages[1].contains("Swift cannot be checked here") &&
                     !pages[1].contains("Student A"),
                 pages[1]);
    }

    void aRefusalHarmsNoFile_data() {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const QByteArray snake = toJson(Marks{.form = {findProblemUi("snake")}});
        QTest::newRow("a number twice")
            << "--class-list" << QByteArray("Number,Name\n1,Student A\n1,Student B\n") << "line 3";
        QTest::newRow("an empty list") << "--class-list" << QByteArray(",\r\n") << "a row for each student";
        QTest::newRow("a workbook") << "--class-list" << zipOf({{"xl/workbook.xml"}})
                                    << "expected a CSV file";
        QTest::newRow("marks for another problem") << "--marks" << snake << "these are marks for";
        QTest::newRow("damaged marks") << "--marks" << snake.chopped(9) << "given";
    }

    void aRefusalHarmsNoFile() {
        QFETCH(QString, flag);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        const ClassFolder room;
        room.add("Student A.c", "nonsense");
        const QString given = writeTestFile(room.folder.filePath("given"), bytes);
        const Output output = room.grade("card", {"--no-confine", flag, given});
        QCOMPARE(output.status, 2);
        QVERIFY2(output.errors.contains(QDir::toNativeSeparators(given)) && output.errors.contains(reason),
                 qPrintable(output.errors));
        QCOMPARE(contentsOf(given), bytes);
    }

    void theCsvDoesNotReplaceTheClassList() {
        const ClassFolder room;
        room.add("Student A.c", "nonsense");
        const QString list = writeTestFile(room.folder.filePath("list.csv"), "1,Student A\n");
        QVERIFY(room.grade("card", {"--no-confine", "--class-list", list, "--csv", list}).status > 0);
        QCOMPARE(contentsOf(list), "1,Student A\n");
    }

    void aBusyMachineGivesTheSameTable() {
        const ClassFolder room;
        room.add("a.cpp", programFor("snake"));
        room.add("b.cpp", programFor("snake", "LATE_CLOCK"));
        room.add("c.c", "int main(void) { for (;;) {} }");
        const QStringList flags{"--no-confine", "--time-limit", "0.2"};
        const QByteArray calm = room.grade("snake", flags + QStringList{"--jobs", "1"}).out;
        QVERIFY2(calm.contains("3 students · 3 marked · 1 passed · median 0"), calm);
        std::vector<std::jthread> load(QThread::idealThreadCount());
        for (std::jthread& thread : load) {
            thread = std::jthread([](const std::stop_token& token) {
                while (!token.stop_requested()) {
                }
            });
        }
        for (int repeat = 0; repeat < 2; ++repeat) {
            QCOMPARE(room.grade("snake", flags + QStringList{"--jobs", "3"}).out, calm);
        }
    }
};

const RegisteredTest<GradeTest> gradeTest;
#include "grade_test.moc"
