#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/document/program_tabs.h"

#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextEdit>

using namespace stepboard;
using namespace stepboard::testing;

class ProgramTabTest : public QObject {
    Q_OBJECT

    static ProgramDocument& open(const Session& s, const QString& name, const QByteArray& source) {
        ProgramDocument& program = s.workspace->openProgram(s.writeFile(name, source));
        settle();
        return program;
    }

    static QString account(const Session& s) { return s.find<QTextEdit>("account")->toPlainText(); }
    static QPlainTextEdit* box(const Session& s, const QString& name) { return s.find<QPlainTextEdit>(name); }
    static int markedLine(const Session& s) {
        return box(s, "source")->extraSelections().back().cursor.blockNumber() + 1;
    }

    static QByteArray sharedRows() {
        return "n = int(input())\n"
               "a = list(map(int, input().split()))\n"
               "b = list(map(int, input().split()))\n"
               "dp = [[0] * (n + 1)] * (n + 1)\n"
               "for i in range(n - 1, -1, -1):\n"
               "    for j in range(n - 1, -1, -1):\n"
               "        take = dp[i][j + 1] + b[j] if b[j] < a[i] else 0\n"
               "        dp[i][j] = max(dp[i + 1][j], dp[i + 1][j + 1], take)\n"
               "print(dp[0][0])\n";
    }

private Q_SLOTS:
    void initTestCase() {
        if (!canRun("a.cpp") || !canRun("a.py") || !canRun("a.java")) {
            QSKIP("needs GCC, Python and Java");
        }
    }

    void aProgramRunsOnlyWhenAskedAndAgainWhenSaved() {
        const Session s;
        const ProgramDocument& program = open(s, "10837.cpp", programFor("coin"));
        s.writeFile("10837.cpp", programFor("coin", "BOTH_1"));
        QTRY_VERIFY(box(s, "source")->toPlainText().contains("#define BOTH_1"));
        settle();
        QVERIFY(!program.runs().result() && !program.runs().replay());
        s.triggerAndWait("check-program");
        QCOMPARE(box(s, "program-input")->toPlainText().toUtf8(), bytesOf("2/1/2 0/"));
        QCOMPARE(box(s, "right-answer")->toPlainText().trimmed(), "1");
        QCOMPARE(box(s, "program-output")->toPlainText().trimmed(), "0");

        s.writeFile("10837.cpp", programFor("coin"));
        QTRY_VERIFY_WITH_TIMEOUT(account(s).startsWith("Passed"), 120'000);
    }

    void anotherRuleForgetsTheResult() {
        const Session s;
        const ProgramDocument& program = open(s, "snake.cpp", programFor("snake", "TAIL"));
        s.triggerAndWait("check-program");
        QVERIFY2(account(s).startsWith("Wrong answer"), qPrintable(account(s)));
        s.choose("check-rule", 1);
        QVERIFY(!program.runs().result() && !program.runs().replay());
        s.triggerAndWait("check-program");
        QVERIFY(account(s).startsWith("Passed"));
    }

    void theRunOpensWhereItFirstDiffersAndScrubsBothWays() {
        const Session s;
        ProgramDocument& program = open(s, "card.py", sharedRows());
        program.setInput("3\n6 1 3\n7 4 1\n");
        s.triggerAndWait("run-program");
        QVERIFY2(account(s).contains("All the rows of dp are one list, made on line 4."),
                 qPrintable(account(s)));
        QCOMPARE(markedLine(s), 8);
        const int opening = program.runs().cursor().step();
        s.press("back");
        QCOMPARE(markedLine(s), 7);
        s.press("end");
        QCOMPARE(markedLine(s), 9);
        s.press("first-difference");
        QCOMPARE(program.runs().cursor().step(), opening);
        s.choose("replay-unit", 1);
        s.press("start");
        s.press("forward");
        QCOMPARE(program.runs().cursor().step(), opening);

        s.choose("reading", 0);
        QVERIFY(!program.runs().replay()->picture());
        QVERIFY(!s.isShown("first-difference"));
        s.trigger("present");
        QTest::keyClick(s.find("presented-replay"), Qt::Key_Home);
        QCOMPARE(program.runs().cursor().step(), 0);
    }

    void theFailingInputOpensOnOurPicture() {
        const Session s;
        open(s, "card.cpp", programFor("card", "EQUAL"));
        s.triggerAndWait("check-program");
        s.press("open-input");
        settle();
        QCOMPARE(s.document().scene()->mistake(), "less-or-equal");
    }

    void anErrorIsMarkedOnItsLineUntilTheSourceChanges() {
        const Session s;
        open(s, "card.py", "n = int(input())\nprint(n // 0)\nprint(1)\n");
        s.triggerAndWait("run-program");
        QCOMPARE(markedLine(s), 2);
        QVERIFY(account(s).contains("ZeroDivisionError"));
        QTest::keyClicks(box(s, "source"), "#");
        QVERIFY(box(s, "source")->extraSelections().isEmpty());
        QVERIFY(s.isShown("outdated"));
    }

    void cancellingKeepsTheStepsSoFar() {
        const Session s;
        ProgramDocument& program = open(s, "wait.py", "import time\nwhile True:\n    time.sleep(0.01)\n");
        s.trigger("run-program");
        QTRY_VERIFY_WITH_TIMEOUT(program.runs().replay() && s.isShown("cancel"), 120'000);
        s.press("cancel");
        settle();
        QVERIFY(program.runs().replay()->recording().isTruncated());
        QVERIFY(program.runs().cursor().step() > 0);
    }

    void everyStarterReadsItsSampleAndPrintsNothing() {
        const Session s;
        for (const ProblemUi* problem : problemUis()) {
            for (const QString extension : {"py", "c", "cpp", "java"}) {
                openStarter(*s.workspace, problem, extension);
                const ProgramDocument& starter = *s.workspace->program();
                const Program built(starter.source(), {.isConfined = isUnix()}, Progress());
                QVERIFY2(built.compiles(), qPrintable(built.compilerOutput()));
                const Run run = built.run(starter.input().toStdString(), Progress());
                QVERIFY2(run.end == Run::End::Exited && run.output.empty(), qPrintable(starter.title()));
            }
        }
    }

    void typingInAStarterBeginsAtTheDepthOfItsComment() {
        const Session s;
        openStarter(*s.workspace, findProblemUi("coin"), "py");
        QTest::keyClicks(box(s, "source"), "print(1)");
        QVERIFY(box(s, "source")->toPlainText().endsWith("print it.\n    print(1)\n"));
    }

    void theStatementIsWholeInALowWindow() {
        for (const QString language : {"en", "ko"}) {
            const LanguageScope speaking(language);
            for (const ProblemUi* problem : problemUis()) {
                const Session s;
                s.window->resize(1190, 700);
                s.openFile(s.writeFile(toText(problem->engine().id()) + ".py", "input()\n"));
                const QList<QLabel*> labels = s.find("statement")->findChildren<QLabel*>();
                QCOMPARE_GT(labels.size(), 10);
                for (const QLabel* label : labels) {
                    QVERIFY2(label->height() >= label->heightForWidth(label->width()),
                             qPrintable(label->text()));
                }
            }
        }
    }

    void hintsComeOnlyOnRequest() {
        const Session s;
        openStarter(*s.workspace, findProblemUi("card"), "py");
        QCOMPARE(s.find<QLabel>("hints")->text(), "");
        for (int count = 1; count <= 3; ++count) {
            s.press("hint");
            QCOMPARE(s.find<QLabel>("hints")->text().count("Hint "), count);
        }
        QVERIFY(!s.isShown("hint"));
    }

    void typingIsIndentedUndoneFoundAndSurvivesAKill() {
        Session s;
        openStarter(*s.workspace, nullptr, "py");
        QTest::keyClicks(box(s, "source"), "if 1:");
        QTest::keyClick(box(s, "source"), Qt::Key_Return);
        QTest::keyClicks(box(s, "source"), "pass");
        QTest::keyClicks(box(s, "program-input"), "5");
        s.trigger("undo");
        QCOMPARE(box(s, "source")->toPlainText(), "if 1:");
        s.trigger("redo");
        s.trigger("find");
        QTest::keyClicks(s.find<QLineEdit>("find"), "if");
        QCOMPARE(box(s, "source")->textCursor().selectedText(), "if");

        s.crash();
        s.restoreDrafts();
        QCOMPARE(box(s, "source")->toPlainText(), "if 1:\n    pass");
        QCOMPARE(box(s, "program-input")->toPlainText(), "5");
        Session::answerNextFileDialog("mine");
        s.triggerAndWait("save");
        QCOMPARE(contentsOf(s.folder.filePath("mine.py")), "if 1:\n    pass");
    }

    void withNoGuardTheWindowAsksFirst() {
        Session s;
        const ProgramDocument& program = open(s, "card.py", "print(7)");
        s.agreement.reset();
        // The sandbox may share its folder with Python.
        QVERIFY(!isUnix() ||
                QFile::link(QStandardPaths::findExecutable("python3"), s.folder.filePath("python3")));
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", isUnix() ? s.folder.path().toUtf8() : path);
        Session::answerNextMessageBox(QMessageBox::No);
        s.triggerAndWait("run-program");
        QVERIFY(!program.runs().replay());
        Session::answerNextMessageBox(QMessageBox::Yes);
        s.triggerAndWait("run-program");
        QCOMPARE(box(s, "program-output")->toPlainText().trimmed(), "7");
    }
};

const RegisteredTest<ProgramTabTest> programTabTest;
#include "program_tab_test.moc"
