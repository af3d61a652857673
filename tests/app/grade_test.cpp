#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/run/confinement.h"

#include <QThread>

#include <thread>

using namespace stepboard;
using namespace stepboard::testing;

class GradeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!isUnix() || !isInstalled("g++")) {
            QSKIP("its students write for GCC on Unix");
        }
    }

    void marksAClass() {
        if (!canConfine() || !isInstalled("pdftotext")) {
            QSKIP("needs bubblewrap and Poppler");
        }
        const ClassFolder room;
        room.add("=1+1.cpp", programFor("card", "EQUAL"));
        room.add("2반/\"가\".cpp", programFor("card", "EQUAL"));
        room.add("a.cpp", programFor("card"));
        room.add("b.c", "int main(void) { for (;;) {} }");
        room.add("c.c", "int main(void) { abort(); }");
        room.add("d.c", "nonsense");
        room.add("e.cpp", programFor("card", "SHORT"));
        room.add("notes.hwp", "");
        QVERIFY(
            QFile::link(writeTestFile(room.folder.filePath("private.c"), "secret"), room.path() + "/link.c"));
        const Output output =
            room.grade("card", {"--json", "--time-limit", "0.5", "--csv", room.folder.filePath("marks.csv"),
                                "--feedback", room.folder.filePath("new/pages")});
        QCOMPARE(output.status, 0);
        QCOMPARE(fieldsIn(output, {"file", "verdict", "score"}),
                 "2반/\"가\".cpp wrong 0\n=1+1.cpp wrong 0\na.cpp passed 100\nb.c timeout 0\nc.c crash "
                 "0\nd.c compile-error 0\ne.cpp wrong 64");
        QVERIFY2(output.errors.contains("link.c, notes.hwp"), qPrintable(output.errors));

        const QByteArray csv = contentsOf(room.folder.filePath("marks.csv"));
        QVERIFY(csv.startsWith("\xEF\xBB\xBF\"Program\",\"N ≤ 10\""));
        QVERIFY(csv.contains("\r\n\"'=1+1.cpp\","));
        QVERIFY(csv.contains("\r\n\"2반/\"\"가\"\".cpp\","));
        QVERIFY(csv.contains(R"("e.cpp","Passed","Passed","Wrong answer","64")"));
        QVERIFY(csv.contains(R"("d.c","Compile error","Compile error","Compile error","0")"));

        const QDir pages(room.folder.filePath("new/pages"));
        QCOMPARE(pages.entryList({"*.pdf"}).size(), 7);
        QCOMPARE(pages.entryList({"*.txt"}), QStringList("e.cpp.input.txt"));
        QVERIFY(execute(STEPBOARD, {"solve", pages.filePath("e.cpp.input.txt")}).out.trimmed().toInt() >
                65'535);
        QVERIFY(execute("pdftotext", {pages.filePath("e.cpp.pdf"), "-"}).out.contains("e.cpp.input.txt"));
        const QByteArray page = execute("pdftotext", {pages.filePath("=1+1.cpp.pdf"), "-"}).out;
        QCOMPARE(page.count('\f'), 1);
        QVERIFY2(page.contains("An equal card is taken"), page);
        QVERIFY2(page.contains("With the mistake"), page);
    }

    void aBusyMachineGivesTheSameTable() {
        const ClassFolder room;
        room.add("a.cpp", programFor("snake"));
        room.add("b.cpp", programFor("snake", "LATE_CLOCK"));
        room.add("c.c", "int main(void) { for (;;) {} }");
        const QStringList flags{"--no-confine", "--time-limit", "0.2"};
        const QByteArray calm = room.grade("snake", flags + QStringList{"--jobs", "1"}).out;
        QVERIFY2(calm.contains("3 programs · 1 passed · median 0"), calm);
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
