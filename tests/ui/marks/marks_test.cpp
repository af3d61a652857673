#include "tests/support/checking.h"
#include "tests/support/registry.h"

using namespace stepboard;
using namespace stepboard::testing;

/// Tests that the teacher's edits and decisions outlast changes to the class.
class MarksTest : public QObject {
    Q_OBJECT

    static PackedFiles handedIn() {
        return {{"10301_김가나.py", programPrinting(1)},
                {"10301_김가나 (1).py", programPrinting(2)},
                {"이다라.py", programPrinting(3)},
                {"card.py", programPrinting(4)}};
    }

    static ClassList listed() { return {{"10301", "김가나"}, {"10302", "이다라"}, {"10303", "박마바"}}; }

    static Student& row(Marks& marks, const QString& name) {
        return marks.students.at(std::ranges::find(marks.students, name, &Student::name) -
                                 marks.students.begin());
    }

    static void readAgain(Marks& marks, const PackedFiles& files) {
        takeSubmissions(marks, "card", submissionsOf(files));
    }

private Q_SLOTS:
    void editsOutlastReadingAgainAndAClassList() {
        Marks marks = uncheckedMarksOf(handedIn());
        row(marks, "이다라").adjustedScore = 0;
        row(marks, "이다라").comment = "Come and see me.";
        const QStringList before = rowsOfMarks(marks);
        readAgain(marks, handedIn());
        QCOMPARE(rowsOfMarks(marks), before);
        setClassList(marks, listed());
        readAgain(marks, handedIn());
        QCOMPARE(rowsOfMarks(marks),
                 QStringList({"10301 김가나: 10301_김가나 (1).py", "10302 이다라: 이다라.py",
                              "10303 박마바: Nothing handed in", "card.py: Whose is this?"}));
        QVERIFY(classListOf(marks) == listed());
        setClassList(marks, {});
        QCOMPARE(marks.students.size(), 3U);
        QCOMPARE(marks.scoreOf(row(marks, "이다라")), 0);
        QCOMPARE(row(marks, "이다라").comment, "Come and see me.");
        QVERIFY(!row(marks, "이다라").hasOutdatedEdits);
    }

    void aResubmissionCountsAndFlagsTheEdits() {
        Marks marks = uncheckedMarksOf(handedIn());
        row(marks, "김가나").comment = "Nearly right.";
        PackedFiles files = handedIn();
        files.push_back({"10301_김가나 (2).py", programPrinting(5)});
        readAgain(marks, files);
        QCOMPARE(rowsOfMarks(marks).front(), "10301 김가나: 10301_김가나 (2).py");
        QCOMPARE(row(marks, "김가나").comment, "Nearly right.");
        QCOMPARE(noteOn(row(marks, "김가나")), "new since your edit");
    }

    void theTeachersChoiceStays() {
        Marks marks = uncheckedMarksOf(handedIn());
        row(marks, "김가나").countedPath = "10301_김가나.py";
        row(marks, "김가나").isChosen = true;
        settleStudents(marks);
        readAgain(marks, handedIn());
        setClassList(marks, listed());
        readAgain(marks, handedIn());
        QCOMPARE(rowsOfMarks(marks).front(), "10301 김가나: 10301_김가나.py");
        // Once the chosen file is gone, the latest counts again.
        readAgain(marks, {handedIn()[1]});
        QCOMPARE(rowsOfMarks(marks).front(), "10301 김가나: 10301_김가나 (1).py");
    }

    void aMergeStaysAndLosesNoComment() {
        Marks marks = uncheckedMarksOf(handedIn());
        setClassList(marks, listed());
        row(marks, "card.py").comment = "Name your file.";
        row(marks, "card.py").adjustedScore = 70;
        row(marks, "박마바").comment = "Where is it?";
        mergeStudents(marks, row(marks, "card.py").id, row(marks, "박마바").id);
        readAgain(marks, handedIn());
        setClassList(marks, listed());
        QCOMPARE(rowsOfMarks(marks).mid(2), QStringList("10303 박마바: card.py"));
        QCOMPARE(row(marks, "박마바").comment, "Where is it?\nName your file.");
        QCOMPARE(row(marks, "박마바").adjustedScore, 70);
    }

    void aLateReportDoesNotReplaceTheProgram() {
        Marks marks = uncheckedMarksOf(handedIn());
        const QStringList before = rowsOfMarks(marks);
        takeSubmissions(marks, "late", submissionsOf({{"10301_김가나_보고서.pdf", "%PDF"}}));
        QCOMPARE(rowsOfMarks(marks), before);
    }

    void aResubmissionAfterAChoiceIsPointedOut() {
        Marks marks = uncheckedMarksOf(handedIn());
        row(marks, "김가나").isChosen = true;
        PackedFiles files = handedIn();
        files.push_back({"10301_김가나 (2).py", programPrinting(5)});
        readAgain(marks, files);
        QCOMPARE(rowsOfMarks(marks).front(), "10301 김가나: 10301_김가나 (1).py");
        QCOMPARE(noteOn(row(marks, "김가나")), "new since your edit");
    }

    void aDoubtfulNameIsAskedAboutAndReplacesNothing_data() {
        QTest::addColumn<QByteArray>("path");
        for (const char* path :
             {"이다라 - 박마바.py", "10302 이다라 10303 박마바.py", "10302 이다라/10303 박마바.py",
              "4반 이다라.py", "4반 2번 이다라.py", "4반/이다라.py", "1-4 이다라.py"}) {
            QTest::newRow(path) << QByteArray(path);
        }
    }

    void aDoubtfulNameIsAskedAboutAndReplacesNothing() {
        QFETCH(QByteArray, path);
        Marks marks = uncheckedMarksOf({handedIn()[2]});
        setClassList(marks, listed());
        takeSubmissions(marks, "late", submissionsOf({{path, programPrinting(5)}}));
        QCOMPARE(marks.students.size(), 4U);
        QCOMPARE(rowsOfMarks(marks).filter("Whose is this?").size(), 1);
        QVERIFY(rowsOfMarks(marks).contains("10302 이다라: 이다라.py"));
    }

    void aNameThatFitsTheListIsNotAskedAbout() {
        Marks marks = uncheckedMarksOf({{"3반 1번 김가나.py", programPrinting(1)},
                                        {"1-3 이다라.py", programPrinting(2)},
                                        {"10303_박마바_최적화.py", programPrinting(3)},
                                        {"고급반 남궁 현.py", programPrinting(4)}});
        ClassList list = listed();
        list.push_back({"10304", "남궁현"});
        setClassList(marks, list);
        QCOMPARE(summaryOf(marks), "4 students");
    }

    void namesakesInTwoSchoolClassesStayTwo() {
        const Marks marks = uncheckedMarksOf(
            {{"2반 5번 김가나.py", programPrinting(1)}, {"3반 5번 김가나.py", programPrinting(2)}});
        QCOMPARE(rowsOfMarks(marks),
                 QStringList({"2-5 김가나: 2반 5번 김가나.py", "3-5 김가나: 3반 5번 김가나.py"}));
    }

    void aSplitStays() {
        Marks marks = uncheckedMarksOf(handedIn());
        splitStudent(marks, row(marks, "김가나").id);
        const QStringList rows = rowsOfMarks(marks);
        QCOMPARE(rows.size(), 4);
        readAgain(marks, handedIn());
        QCOMPARE(rowsOfMarks(marks), rows);
    }

    void aFileThatIsLeftOutStaysOut() {
        Marks marks = uncheckedMarksOf(handedIn());
        row(marks, "card.py").standing = Student::Standing::LeftOut;
        settleStudents(marks);
        readAgain(marks, handedIn());
        QCOMPARE(summaryOf(marks), "2 students");
    }

    void aFolderOfLateWorkAddsToTheClass() {
        Marks marks = uncheckedMarksOf(handedIn());
        setClassList(marks, listed());
        const QStringList before = rowsOfMarks(marks);
        takeSubmissions(marks, "late", submissionsOf({{"박마바.py", programPrinting(5)}}));
        QCOMPARE(rowsOfMarks(marks),
                 QStringList({before[0], before[1], "10303 박마바: 박마바.py", before[3]}));
    }

    void aRenamedFileAnswersItsQuestion() {
        Marks marks = uncheckedMarksOf(handedIn());
        PackedFiles files = handedIn();
        files.back().path = "10303_박마바.py";
        readAgain(marks, files);
        QCOMPARE(summaryOf(marks), "3 students");
    }

    void anotherStudentsEqualFileAnswersNoQuestion() {
        PackedFiles files = handedIn();
        files.push_back({"10303_박마바.py", programPrinting(4)});
        Marks marks = uncheckedMarksOf(files);
        const QStringList before = rowsOfMarks(marks);
        QVERIFY(before.contains("card.py: Whose is this?"));
        readAgain(marks, {files.back()});
        QCOMPARE(rowsOfMarks(marks), before);
    }

    void aCorrectedClassListKeepsTheEdits() {
        Marks marks = uncheckedMarksOf(handedIn());
        setClassList(marks, {{"10301", "김가나"}, {"10320", "이다라"}});
        row(marks, "이다라").comment = "Well done.";
        setClassList(marks, listed());
        QCOMPARE(rowsOfMarks(marks).join('\n'),
                 "10301 김가나: 10301_김가나 (1).py\n10302 이다라: 이다라.py\n10303 박마바: Nothing handed "
                 "in\ncard.py: Whose is this?");
        QCOMPARE(row(marks, "이다라").comment, "Well done.");
    }
};

const RegisteredTest<MarksTest> marksTest;
#include "marks_test.moc"
