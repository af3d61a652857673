#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/base/charset.h"
#include "ui/files/web_page.h"

using namespace stepboard;
using namespace stepboard::testing;

/// Tests whose each file is, and which of a student's programs counts.
class LayoutsTest : public QObject {
    Q_OBJECT

    /// Adds a class of different programs at these paths, and the rows that it should give.
    static void addClass(const char* title, const QByteArrayList& paths, const QStringList& rows) {
        QTest::addRow("%s, as a folder", title) << paths << false << rows;
        QTest::addRow("%s, as a zip", title) << paths << true << rows;
    }

    static PackedFiles programsAt(const QByteArrayList& paths) {
        PackedFiles files;
        for (const QByteArray& path : paths) {
            files.push_back({path, programPrinting(countOf(files))});
        }
        return files;
    }

private Q_SLOTS:
    void initTestCase() {
        if (!hasZipReader()) {
            QSKIP("needs libzip");
        }
    }

    void everyLayoutGivesTheSameClass_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<bool>("asZip");
        QTest::addColumn<QByteArray>("outer");
        for (const QString& layout : classLayouts()) {
            QTest::addRow("%s, as a folder", qPrintable(layout)) << layout << false << QByteArray();
            QTest::addRow("%s, as a zip", qPrintable(layout)) << layout << true << QByteArray();
            QTest::addRow("%s, as a zip of a folder", qPrintable(layout))
                << layout << true << QByteArray("1학년 3반 정보/");
        }
    }

    void everyLayoutGivesTheSameClass() {
        QFETCH(QString, layout);
        QFETCH(bool, asZip);
        QFETCH(QByteArray, outer);
        if (layout.endsWith("online text") && !textOfHtml("<p>a</p>")) {
            QSKIP("needs libxml2");
        }
        const std::vector<InventedStudent> students{
            {{"10301", "김가나"}, "cpp", {programFor("card")}},
            {{"10302", "이다라"}, "py", {programPrinting(1), programPrinting(2), programPrinting(3)}},
            {{"10303", "박마바"}, "py", {programPrinting(4)}},
            {{"10304", "Student A"}, "cpp", {programFor("card", "EQUAL"), programFor("card", "SHORT")}},
            {{"10305", "Student B"}}};
        PackedFiles files = laidOutAs(layout, students);
        for (PackedFile& file : files) {
            file.path.prepend(outer);
        }
        Marks marks = uncheckedMarksOf(files, asZip);
        QVERIFY2(summaryOf(marks) == "4 students", qPrintable(rowsOfMarks(marks).join('\n')));

        setClassList(
            marks, mapToList<ClassList>(students, [](const InventedStudent& each) { return each.identity; }));
        QVERIFY2(summaryOf(marks) == "5 students", qPrintable(rowsOfMarks(marks).join('\n')));
        for (int row = 0; row < 4; ++row) {
            const Student& student = marks.students[row];
            QCOMPARE(student.label(), students[row].identity.label());
            QVERIFY(student.counted());
            QCOMPARE(student.counted()->source.text.trimmed(), students[row].versions.back().trimmed());
            QCOMPARE(student.counted()->source.language, languageOf("a." + students[row].extension));
        }
        QCOMPARE(rowsOfMarks(marks).back(), "10305 Student B: Nothing handed in");
    }

    void pathsGiveRows_data() {
        QTest::addColumn<QByteArrayList>("paths");
        QTest::addColumn<bool>("asZip");
        QTest::addColumn<QStringList>("rows");
        addClass("ways to write a number and a name",
                 {"10301김가나.py", "이다라_10302_카드게임.py", "1-3-3 박마바.py", "10835_10304_최사아.py",
                  "1학년 3반 5번 정자차.py"},
                 {"10301 김가나: 10301김가나.py", "10302 이다라: 이다라_10302_카드게임.py",
                  "10303 박마바: 1-3-3 박마바.py", "10304 최사아: 10835_10304_최사아.py",
                  "10305 정자차: 1학년 3반 5번 정자차.py"});
        addClass(
            "Moodle with an underscore at the end, and the family name last",
            {"가나 김_501_assignsubmission_file_/card.py", "Student A_502_assignsubmission_file_/card.py"},
            {"Student A: card.py", "김가나: card.py"});
        addClass("a number in the name of a Canvas file", {"김가나_501_9001_10301_김가나.py"},
                 {"10301 김가나: 10301_김가나.py"});
        addClass("a plain name that looks like Canvas's", {"김가나_10301_10835_card.py"},
                 {"10301 김가나: 김가나_10301_10835_card.py"});
        addClass("Teams with unfinished work",
                 {"Submitted files/Student A/Card game/Version 9/card.py",
                  "Submitted files/Student A/Card game/Version 10/a.py",
                  "Submitted files/Student B/Card game/Version 1/card.py",
                  "Working files/Student B/Card game/card.py", "Working files/Student C/Card game/card.py"},
                 {"Student A: Card game/Version 10/a.py", "Student B: Card game/Version 1/card.py"});
        addClass("Teams with one student",
                 {"Submitted files/Student A/Card game/Version 1/card.py",
                  "Submitted files/Student A/Card game/Version 2/card.py"},
                 {"Student A: Card game/Version 2/card.py"});
        addClass("folders with only a name", {"Student A/main.py", "Student B/src/main.py"},
                 {"Student A: main.py", "Student B: src/main.py"});

        addClass("one name with two numbers", {"10301_김가나.py", "10302_김가나.py"},
                 {"10301 김가나: 10301_김가나.py", "10302 김가나: 10302_김가나.py"});
        addClass("one name with two Moodle accounts",
                 {"김가나_501_assignsubmission_file/a.py", "김가나_502_assignsubmission_file/b.py"},
                 {"김가나: a.py", "김가나: b.py"});
        addClass("one name with two Canvas accounts", {"studenta_501_9001_a.py", "studenta_502_9002_b.py"},
                 {"studenta: a.py", "studenta: b.py"});
        addClass("one name and place in two forms", {"1반/3_김가나.py", "2반/3_김가나.py"},
                 {"1-3 김가나: 3_김가나.py", "2-3 김가나: 3_김가나.py"});

        addClass("a file that names nobody", {"10301_김가나.py", "card.py"},
                 {"10301 김가나: 10301_김가나.py", "card.py: Whose is this?"});
        addClass("a copy that names nobody", {"card (1).py", "card.py"},
                 {"card (1).py: Whose is this?", "card.py: Whose is this?"});
        addClass("one number with two names", {"10301_김가나.py", "10301_이다라.py"},
                 {"10301 김가나: Whose is this?", "10301 이다라: Whose is this?"});
        addClass(
            "a name that fits two students", {"10301_김가나.py", "10302_김가나.py", "김가나.py"},
            {"10301 김가나: 10301_김가나.py", "10302 김가나: 10302_김가나.py", "김가나: Whose is this?"});
        addClass("two different programs", {"10301 김가나/greedy.py", "10301 김가나/table.py"},
                 {"10301 김가나: 2 programs: choose one"});
        addClass("a program for another problem", {"10301 김가나/card.py", "10301 김가나/snake.py"},
                 {"10301 김가나: card.py"});

        addClass("a numbered copy", {"10301_김가나.py", "10301_김가나 (2).py", "10301_김가나 (10).py"},
                 {"10301 김가나: 10301_김가나 (10).py"});
        addClass("a final version", {"10301_김가나.py", "10301_김가나_최종.py"},
                 {"10301 김가나: 10301_김가나_최종.py"});
        addClass("an old version", {"10301 김가나/card.py", "10301 김가나/card_old.py"},
                 {"10301 김가나: card.py"});
        addClass("a later upload to Canvas", {"studenta_501_9999_card.py", "studenta_501_10000_card-1.py"},
                 {"studenta: card-1.py"});

        const QByteArray decomposed =
            QString("10301_김가나").normalized(QString::NormalizationForm_D).toUtf8();
        addClass("a name from a Mac", {decomposed + ".py", "10301_김가나 (1).py", decomposed + " (2).py"},
                 {"10301 김가나: 10301_김가나 (2).py"});
    }

    void pathsGiveRows() {
        QFETCH(QByteArrayList, paths);
        QFETCH(bool, asZip);
        QFETCH(QStringList, rows);
        QCOMPARE(rowsOfMarks(uncheckedMarksOf(programsAt(paths), asZip)).join('\n'), rows.join('\n'));
    }

    void namesFromKoreanWindowsAreRead() {
        const PackedFiles files =
            programsAt({fromUtf8("10301_김가나.py", "windows-949").value(),
                        fromUtf8("이다라/카드.py", "windows-949").value(), "10303_박마바.py"});
        const QStringList rows{"10301 김가나: 10301_김가나.py", "10303 박마바: 10303_박마바.py",
                               "이다라: 카드.py"};
        QCOMPARE(rowsOfMarks(uncheckedMarksOf(files, true)), rows);
        // Other systems do not let a file have such a name.
        if (QSysInfo::kernelType() == "linux") {
            QCOMPARE(rowsOfMarks(uncheckedMarksOf(files)), rows);
        }
    }

    void timesDecideUnlessTheNamesDisagree() {
        constexpr qint64 later = handInTime + 3600;
        const PackedFiles files{{"10301_김가나.py", programPrinting(1)},
                                {"10301_김가나_card.py", programPrinting(2), later},
                                {"10302_이다라.py", programPrinting(3), later},
                                {"10302_이다라_final.py", programPrinting(4)},
                                {"10303_박마바.py", programPrinting(5)},
                                {"10303_박마바_card.py", programPrinting(6), handInTime + 2}};
        for (const bool asZip : {false, true}) {
            QCOMPARE(
                rowsOfMarks(uncheckedMarksOf(files, asZip)),
                QStringList({"10301 김가나: 10301_김가나_card.py", "10302 이다라: 2 programs: choose one",
                             "10303 박마바: 2 programs: choose one"}));
        }
    }

    void aClassListDoesNotGuess() {
        Marks marks =
            uncheckedMarksOf(programsAt({"김가나.py", "10303.py", "10304_정자차.py", "Student A.py"}));
        setClassList(marks,
                     {{"10301", "김가나"}, {"10302", "김가나"}, {"10303", "박마바"}, {"10304", "최사아"}});
        QStringList rows = rowsOfMarks(marks);
        rows.sort();
        QCOMPARE(rows, QStringList({"10301 김가나: Nothing handed in", "10302 김가나: Nothing handed in",
                                    "10303 박마바: 10303.py", "10304 정자차: Whose is this?",
                                    "10304 최사아: Nothing handed in", "Student A: Whose is this?",
                                    "김가나: Whose is this?"}));
    }

    void twoAccountsDoNotBecomeOneListedStudent() {
        Marks marks = uncheckedMarksOf(
            programsAt({"김가나_501_assignsubmission_file/a.py", "김가나_502_assignsubmission_file/b.py"}));
        setClassList(marks, {{"10301", "김가나"}});
        QCOMPARE(rowsOfMarks(marks), QStringList({"10301 김가나: Nothing handed in", "김가나: Whose is this?",
                                                  "김가나: Whose is this?"}));
    }
};

const RegisteredTest<LayoutsTest> layoutsTest;
#include "layouts_test.moc"
