#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/lesson/lesson_file.h"
#include "ui/widgets/check/class_figures.h"

#include <QTableView>
#include <QTextBlock>
#include <QTextEdit>

using namespace stepboard;
using namespace stepboard::testing;

class MarkingTest : public QObject {
    Q_OBJECT

    static void check(const Session& s, const QString& name, const QByteArray& source) {
        Q_EMIT s.window->files().programOpened(s.writeFile(name, source));
        s.press("run");
        settle();
    }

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

    void aDroppedProgramRunsOnlyWhenAskedAndAgainWhenSaved() {
        const Session s;
        Q_EMIT s.window->files().programOpened(s.writeFile("10837.cpp", programFor("coin")));
        s.writeFile("10837.cpp", programFor("coin", "BOTH_1"));
        QTRY_VERIFY(s.find<QPlainTextEdit>("source")->toPlainText().contains("#define BOTH_1"));
        QVERIFY(account(s).isEmpty());
        QVERIFY(s.find("run")->isEnabled());
        s.press("run");
        settle();
        QCOMPARE(s.text(), bytesOf("2/1/2 0/"));
        QCOMPARE(s.document().pageText().note, "Expected: 1. Got: 0.");
        QVERIFY(account(s).contains("10837.cpp · Coin game"));
        QVERIFY(!s.isShown("code"));

        s.writeFile("10837.cpp", programFor("coin"));
        QTRY_COMPARE_WITH_TIMEOUT(s.document().title(), "Passes now", 120'000);
        QCOMPARE(s.text(), bytesOf("2/1/2 0/"));
        s.press("close");
        QTRY_VERIFY(s.isShown("code"));
    }

    void nothingCarriesOver() {
        const Session s;
        const Settings tailFirst = settingsOf(*findProblemUi("snake"), {{"rule", "tail-first"}});
        s.workspace->addText("shown", lines(snakeSample1), {.view = {{.settings = tailFirst}}});
        check(s, "a.cpp", programFor("snake", "TAIL"));
        QVERIFY2(account(s).startsWith("Wrong answer"), qPrintable(account(s)));
        s.choose("check-rule", 1);
        QCOMPARE(account(s), "");
        s.press("run");
        settle();
        QVERIFY(account(s).startsWith("Passed"));
        Q_EMIT s.window->files().programOpened(s.writeFile("b.cpp", ""));
        QVERIFY(account(s).isEmpty());
        QVERIFY(s.find<QComboBox>("check-rule")->currentIndex() == 0);
    }

    void thePictureOpensWhereTheyPart() {
        const Session s;
        check(s, "snake.cpp", programFor("snake", "NO_WRAP"));
        QVERIFY(account(s).contains(fill("L at second %1.", s.step())));
        check(s, "card.cpp", programFor("card", "LOOK_AHEAD"));
        QVERIFY(s.step() > 0);
        QVERIFY(allTextOn(s.document().scene(), s.document().view()).contains("The program's answers"));
        s.setText(lines(cardSample1));
        settle();
        QVERIFY(!allTextOn(s.document().scene(), s.document().view()).contains("The program's answers"));
        check(s, "coin.cpp", programFor("coin", "NARROW"));
        QVERIFY(s.step() > 0);
        QVERIFY(s.document().view().settings.comparison.programOutput);
    }

    void itRunsOnAnEditedInputAndItsLineIsMarked() {
        const Session s;
        check(s, "card.c", "int main(void) {\nint n; scanf(\"%d\", &n);\nprintf(\"N is %d\\n7\\n\", n); }\n");
        QCOMPARE(s.find<QPlainTextEdit>("source")->extraSelections().at(0).cursor.blockNumber(), 2);
        s.setText(lines("2/1 2/3 4/"));
        s.press("try");
        settle();
        QCOMPARE(s.find<QPlainTextEdit>("source")->toPlainText(),
                 "Expected: 0. Got: N is 2 7.\n\nN is 2\n7\n");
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
        QCOMPARE(s.document().scene()->mistake(), "less-or-equal");
        QVERIFY(account(s).contains("03.cpp"));
        QCOMPARE(s.workspace->check().form().isConfined, true);

        // A row opens in front though the last tab was being edited, and follows its file.
        s.editorAt(0);
        s.setText(lines(cardSample1));
        s.press("back-to-class");
        table->selectRow(0);
        s.press("open-marked");
        QCOMPARE(s.document().scene()->mistake(), "less-or-equal");
        s.writeFile("card week 3/02.cpp", programFor("card"));
        QTRY_COMPARE_WITH_TIMEOUT(column(4), "0|0|100|100", 120'000);

        s.press("back-to-class");
        s.press("teach-again");
        QVERIFY(!s.workspace->showsCheck());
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

    void withNoGuardTheWindowAsksFirst() {
        const Session s;
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", s.folder.path().toUtf8());
        s.window->showCheckPanel();
        s.workspace->check().setProgram("/bin/echo 7");
        auto* run = s.find<QAbstractButton>("run");
        Session::answerNextMessageBox(QMessageBox::No);
        run->click();
        settle();
        QVERIFY(!s.workspace->check().outcome());
        Session::answerNextMessageBox(QMessageBox::Yes);
        run->click();
        settle();
        QVERIFY2(account(s).contains("always prints 7"), qPrintable(account(s)));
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
