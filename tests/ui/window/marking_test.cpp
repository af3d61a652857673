#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/lesson/lesson_file.h"
#include "ui/marks/marks_text.h"
#include "ui/widgets/marks/marks_widgets.h"

#include <QDialogButtonBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTextEdit>

using namespace stepboard;
using namespace stepboard::testing;

class MarkingTest : public QObject {
    Q_OBJECT

    static constexpr int nameColumn = 1;
    static constexpr int scoreColumn = 5;
    static constexpr int findingColumn = 6;

    static QString writeClass(const Session& s, const std::map<QString, QByteArray>& files) {
        QDir(s.folder.path()).mkdir("card week 3");
        for (const auto& [name, source] : files) {
            s.writeFile("card week 3/" + name, source);
        }
        return s.folder.filePath("card week 3");
    }

    static void openClass(const Session& s, const std::map<QString, QByteArray>& files) {
        s.openFile(writeClass(s, files));
    }

    static QTableView* table(const Session& s) { return s.find<QTableView>("marks"); }

    static QString column(const Session& s, int index) {
        const QAbstractItemModel* model = table(s)->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            cells << model->index(row, index).data().toString();
        }
        return cells.join('|');
    }

    static void check(const Session& s) {
        s.triggerAndWait("check-class");
        settle();
    }

    static void type(const Session& s, const QString& field, const QString& text) {
        s.find(field)->setFocus();
        QTest::keyClicks(s.find(field), text);
    }

    /// Chooses the entry of the selected student's menu whose text starts so.
    static void chooseForStudent(const Session& s, const QString& start) {
        QMenu menu;
        fillStudentMenu(menu, *s.workspace->marks(), s.window.get());
        const QList<QAction*> actions = menu.findChildren<QAction*>();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* each) { return each->text().startsWith(start); });
        QVERIFY2(found != actions.end(), qPrintable(start));
        (*found)->trigger();
    }

    static QString editsIn(const Session& s) {
        QStringList edits;
        for (const Student& student : s.workspace->marks()->marks().students) {
            edits << fill("%1 %2 %3", student.label(),
                          s.workspace->marks()->marks().scoreOf(student).value_or(-1), student.comment);
        }
        return edits.join('|');
    }

private Q_SLOTS:
    void initTestCase() {
        if (!canRun("a.cpp")) {
            QSKIP("needs GCC");
        }
    }

    void aClassIsMarkedSortedOpenedAndTaughtAgain() {
        const Session s;
        openClass(s, {{"10301_Alpha.cpp", programFor("card")},
                      {"10302_Bravo.cpp", programFor("card", "EQUAL")},
                      {"10303_Charlie.cpp", programFor("card", "EQUAL")},
                      {"10304_Delta.c", "int main(void) {}"},
                      {"notes.txt", ""}});
        QCOMPARE(column(s, scoreColumn), "–|–|–|–");
        s.press("check-program-button");
        settle();
        QCOMPARE(column(s, findingColumn),
                 "Passed|An equal card is taken|An equal card is taken|Prints nothing");
        table(s)->sortByColumn(scoreColumn, Qt::AscendingOrder);
        QCOMPARE(column(s, scoreColumn), "0|0|0|100");

        MarksDocument* marks = s.workspace->marks();
        table(s)->selectRow(1);
        QVERIFY(s.find<QTextEdit>("account")->toPlainText().contains("An equal card is taken"));
        QTRY_VERIFY(marks->picture().figure);
        s.press("watch-student-button");
        settle();
        QCOMPARE(s.workspace->program()->title(), "10303_Charlie.cpp");
        if (isUnix() || isInstalled("gdb")) {
            QCOMPARE(s.workspace->program()->runs().replay()->recording().verdict(), RunVerdict::Wrong);
        }
        QCOMPARE(s.workspace->program()->form().isConfined, isUnix());

        s.workspace->activate(marks);
        s.press("teach-again");
        const Lesson& lesson = s.lesson().lesson();
        QCOMPARE(lesson.slides.size(), 3);
        QCOMPARE(lesson.slides[1].title.get() + " / " + lesson.slides[1].note.get(),
                 "An equal card is taken / In 2 of 4 programs. Take the right card only when it is strictly "
                 "smaller.");
        QVERIFY(lesson.readInputs());
        for (const char* own : {"1030", "Bravo", "Charlie", "Delta", ".c", "week 3"}) {
            QVERIFY2(!toJson(lesson).contains(own), own);
        }
    }

    void theWindowDoesNotWaitForALargeFolder() {
        const Session s;
        std::map<QString, QByteArray> files;
        for (int student = 0; student < 400; ++student) {
            files[fill("%1.c", student)] = "";
        }
        s.workspace->open(writeClass(s, files));
        QVERIFY(!s.workspace->marks());
        settle();
        QCOMPARE(table(s)->model()->rowCount(), 400);
    }

    void theTallyGivesEveryNameInFull() {
        for (const QString& language : languageCodes()) {
            const LanguageScope speaking(language);
            for (const ProblemUi* problem : problemUis()) {
                for (const QString& id : problem->mistakeIds({})) {
                    CommonTopic common{.topic = {}, .count = 12};
                    common.topic.name.set(problem->mistakeText(id.toStdString()).name);
                    const auto texts = textsOn(*topicsBarChart({common}), {}, {320, 200});
                    QVERIFY2(texts.size() > 1, qPrintable(id));
                    QVERIFY2(std::ranges::none_of(texts, &DrawnText::isElided), qPrintable(id));
                }
            }
        }
    }

    void cancellingKeepsTheMarksSoFar() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}, {"b.c", "int main(void) { for (;;) pause(); }"}});
        s.trigger("check-class");
        QTRY_VERIFY_WITH_TIMEOUT(s.workspace->marks()->marks().hasResults() && s.isShown("cancel"), 120'000);
        s.press("cancel");
        settle();
        s.window->rebuild();
        QCOMPARE(column(s, scoreColumn), "0|–");
        QVERIFY(s.find("save-csv-button")->isEnabled());
    }

    void aSaveAKillAndAReopeningLoseNoComment() {
        Session s;
        openClass(s, {{"a.c", "nonsense"}, {"b.c", "nonsense"}});
        check(s);
        type(s, "student-score", "20");
        type(s, "student-comment", "Before the first kill");
        s.crash();
        s.restoreDrafts();
        QCOMPARE(editsIn(s), "a 20 Before the first kill|b 0 ");

        Session::answerNextFileDialog("week");
        s.triggerAndWait("save");
        table(s)->selectRow(1);
        type(s, "student-comment", "After saving");
        QVERIFY(QDir(s.folder.filePath("card week 3")).removeRecursively());
        s.crash();
        s.restoreDrafts();
        s.triggerAndWait("save");
        s.restart();
        s.openFile(s.folder.filePath("week.stepmarks"));
        QCOMPARE(editsIn(s), "a 20 Before the first kill|b 0 After saving");
        QVERIFY(!s.workspace->marks()->isModified());
    }

    void checkingAgainKeepsTheEditsAndRunsOnlyWhatChanged() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}, {"b.c", "nonsense"}});
        check(s);
        const Marks& marks = s.workspace->marks()->marks();
        const Mark* unchanged = marks.markOf(marks.students[1].counted());
        type(s, "student-score", "20");
        type(s, "student-comment", "Try again");
        writeClass(s, {{"a.c", "int main(void) {}"}, {"c.c", "nonsense"}});
        check(s);
        QCOMPARE(editsIn(s), "a 20 Try again|b 0 |c 0 ");
        QCOMPARE(findingOf(marks, marks.students[0]), "Prints nothing");
        QCOMPARE(noteOn(marks.students[0]), "new since your edit");
        QCOMPARE(marks.markOf(marks.students[1].counted()), unchanged);
    }

    void undoTakesBackEditsAndNeverResults() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}});
        table(s)->selectRow(0);
        type(s, "student-comment", "Early");
        check(s);
        type(s, "student-score", "100");
        QCOMPARE(editsIn(s), "a 100 Early");
        s.trigger("undo");
        s.trigger("undo");
        QCOMPARE(editsIn(s), "a 0 ");
        QCOMPARE(s.find<QPlainTextEdit>("student-comment")->toPlainText(), "");

        s.choose("problem", 0);
        QVERIFY(!s.workspace->marks()->marks().hasResults());
        s.trigger("undo");
        QCOMPARE(editsIn(s), "a 0 ");
        Session::answerNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!s.window->files().mayQuit());
    }

    void theTeacherAnswersWhoseAndWhich() {
        const Session s;
        openClass(s, {{"card.c", "one"}, {"10302_dp.c", "two"}, {"10302_memo.c", "three"}});
        s.trigger("class-list");
        s.find<QPlainTextEdit>("class-list-text")->setPlainText("10301\tStudent A\n10302\tStudent B\n");
        s.find("class-list-dialog")->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        s.focus();
        QCOMPARE(column(s, findingColumn), "Nothing handed in|2 programs: choose one|Whose is this?");
        for (const int row : {1, 2, 1}) {
            s.press("next-question");
            QCOMPARE(table(s)->currentIndex().row(), row);
        }
        table(s)->selectRow(2);
        chooseForStudent(s, "10301");
        table(s)->selectRow(1);
        s.choose("counted-program", 2);
        check(s);
        QCOMPARE(column(s, nameColumn), "Student A|Student B");
        QCOMPARE(column(s, scoreColumn), "0|0");
        QCOMPARE(s.workspace->marks()->selected()->counted()->source.text, "three");

        chooseForStudent(s, "Split");
        check(s);
        QCOMPARE(column(s, nameColumn), "Student A|Student B|10302_memo.c");
        table(s)->selectRow(2);
        chooseForStudent(s, "Leave Out");
        check(s);
        QVERIFY(!marksAsCsv(s.workspace->marks()->marks()).contains("memo"));
    }

    void feedbackIsFinishedThoughItsTabCloses() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}, {"b.c", "nonsense"}});
        check(s);
        Session::answerNextFileDialog("week");
        s.triggerAndWait("save");
        Session::answerNextFileDialog("pages");
        s.trigger("feedback-file");
        s.trigger("close");
        QVERIFY(contentsOf(s.folder.filePath("pages.pdf")).startsWith("%PDF"));
    }
};

const RegisteredTest<MarkingTest> markingTest;
#include "marking_test.moc"
