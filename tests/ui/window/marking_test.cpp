#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/lesson/lesson_file.h"
#include "ui/widgets/check/class_figures.h"

#include <QTableView>
#include <QTextEdit>

using namespace stepboard;
using namespace stepboard::testing;

class MarkingTest : public QObject {
    Q_OBJECT

    static QString account(const Session& s) { return s.find<QTextEdit>("account")->toPlainText(); }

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

private Q_SLOTS:
    void initTestCase() {
        if (!isUnix() || !isInstalled("g++")) {
            QSKIP("its students write for GCC on Unix");
        }
    }

    void aClassIsMarkedSortedOpenedAndTaughtAgain() {
        const Session s;
        openClass(s, {{"01.cpp", programFor("card")},
                      {"02.cpp", programFor("card", "EQUAL")},
                      {"03.cpp", programFor("card", "EQUAL")},
                      {"04.c", "int main(void) {}"},
                      {"notes.txt", ""}});
        auto* table = s.find<QTableView>("marks");
        const auto column = [table](int index) {
            QStringList cells;
            for (int row = 0; row < table->model()->rowCount(); ++row) {
                cells << table->model()->index(row, index).data().toString();
            }
            return cells.join('|');
        };
        QCOMPARE(column(4), "|||");
        s.press("mark-all");
        settle();
        QCOMPARE(column(5), "Passed|An equal card is taken|An equal card is taken|Prints nothing");
        table->sortByColumn(4, Qt::AscendingOrder);
        QCOMPARE(column(4), "0|0|0|100");

        table->selectRow(1);
        s.press("open-marked");
        settle();
        QCOMPARE(s.workspace->program()->title(), "03.cpp");
        QVERIFY(account(s).contains("An equal card is taken"));
        QCOMPARE(s.workspace->program()->form().isConfined, true);

        // A row follows its file.
        s.press("show-class-button");
        table->selectRow(0);
        s.press("open-marked");
        settle();
        s.writeFile("card week 3/02.cpp", programFor("card"));
        QTRY_COMPARE_WITH_TIMEOUT(column(4), "0|0|100|100", 120'000);

        s.press("show-class-button");
        s.press("teach-again");
        const Lesson& lesson = s.lesson().lesson();
        QCOMPARE(lesson.slides.size(), 2);
        QCOMPARE(lesson.slides[0].title.get() + " / " + lesson.slides[0].note.get(),
                 "An equal card is taken / In 1 of 4 programs.");
        QVERIFY(lesson.readInputs());
        QVERIFY(!toJson(lesson).contains(".c"));
    }

    void theWindowDoesNotWaitForALargeFolder() {
        const Session s;
        std::map<QString, QByteArray> files;
        for (int student = 0; student < 400; ++student) {
            files[fill("%1.c", student)] = "";
        }
        s.workspace->open(writeClass(s, files));
        QVERIFY(s.workspace->grading().roster().submissions.empty());
        settle();
        QCOMPARE(s.find<QTableView>("marks")->model()->rowCount(), 400);
    }

    void theTallyGivesEveryNameInFull() {
        for (const QString& language : languageCodes()) {
            const LanguageScope speaking(language);
            for (const ProblemUi* problem : problemUis()) {
                for (const QString& id : problem->mistakeIds({})) {
                    const QString name = problem->mistakeText(id.toStdString()).name;
                    const auto texts = textsOn(*topicsBarChart({{name, {}, 12}}), {}, {320, 200});
                    QVERIFY2(texts.size() > 1, qPrintable(name));
                    QVERIFY2(std::ranges::none_of(texts, &DrawnText::isElided), qPrintable(name));
                }
            }
        }
    }

    void cancellingKeepsTheMarksSoFar() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}, {"b.c", "int main(void) { for (;;) pause(); }"}});
        ClassRun& marking = s.workspace->grading();
        s.find<QAbstractButton>("mark-all")->click();
        QTRY_VERIFY_WITH_TIMEOUT(marking.hasMarks() && s.isShown("cancel"), 120'000);
        s.press("cancel");
        settle();
        QCOMPARE(marking.roster().summary(), "2 programs · 0 passed · median 0 · 1 with no verdict");
        s.window->rebuild();
        QVERIFY(s.find("save-csv")->isEnabled());
    }

    void marksAreNeverDiscardedUnasked() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}});
        ClassRun& marking = s.workspace->grading();
        s.press("mark-all");
        settle();
        auto* problem = s.find("class-window")->findChild<QComboBox*>("problem");
        Session::answerNextMessageBox(QMessageBox::No);
        problem->setCurrentIndex(0);
        Q_EMIT problem->activated(0);
        Session::answerNextMessageBox(QMessageBox::No);
        QVERIFY(!s.window->files().mayQuit());
        QDir(s.folder.path()).mkdir("other");
        s.writeFile("other/b.c", "");
        Session::answerNextMessageBox(QMessageBox::No);
        s.workspace->openClass(s.folder.filePath("other"));
        settle();
        openClass(s, {{"late.c", ""}});
        QCOMPARE(marking.roster().summary(), "2 programs · 0 passed · median 0 · 1 with no verdict");
        QCOMPARE(problem->currentData().toString(), "card");
        marking.saveCsv(s.folder.filePath("marks.csv"));
        QVERIFY(s.window->files().mayQuit());
    }

    void feedbackIsFinishedThoughItsWindowCloses() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}, {"b.c", "nonsense"}});
        s.press("mark-all");
        settle();
        QWidget* window = s.find("class-window");
        s.workspace->grading().saveFeedback(s.folder.filePath("pages"));
        window->close();
        settle();
        QCOMPARE(QDir(s.folder.filePath("pages")).entryList({"*.pdf"}), (QStringList{"a.c.pdf", "b.c.pdf"}));
    }

    void cancellingASecondRoundKeepsTheMarksThatStillHold() {
        const Session s;
        openClass(s, {{"a.c", "nonsense"}, {"b.c", "nonsense"}});
        ClassRun& marking = s.workspace->grading();
        s.press("mark-all");
        settle();
        s.writeFile("card week 3/b.c", "int main(void) { for (;;) pause(); }");
        marking.start();
        QVERIFY(!marking.hasMarks());
        marking.stop();
        QVERIFY(marking.roster().submissions[0].result());
        QVERIFY(!marking.roster().submissions[1].outcome);
    }
};

const RegisteredTest<MarkingTest> markingTest;
#include "marking_test.moc"
