#include "tests/support/registry.h"
#include "tests/support/session.h"

#include <QSpinBox>

using namespace stepboard;
using namespace stepboard::testing;

class OpeningTest : public QObject {
    Q_OBJECT

    static void select(const Session& s, const QString& words) {
        InputEditor* editor = s.editorAt(0);
        const int start = static_cast<int>(editor->toPlainText().indexOf(words));
        QTextCursor cursor = editor->textCursor();
        cursor.setPosition(start);
        cursor.setPosition(start + countOf(words), QTextCursor::KeepAnchor);
        editor->setTextCursor(cursor);
    }

private Q_SLOTS:
    void aSelectionOpensAlone() {
        const Session s;
        s.open("가 1 2 3 4/try this: 3/3 2 5/2 4 1 and see/9 9");
        QVERIFY(!s.document().scene());
        s.triggerAndWait("read-selection");
        QCOMPARE(s.workspace->documents().size(), 1);
        select(s, "3\n3 2 5\n2 4 1");
        s.triggerAndWait("read-selection");
        QCOMPARE(s.workspace->documents().size(), 2);
        QCOMPARE(s.headline(), "Best score 7");
    }

    void aSelectionLosesItsCommentMarks() {
        const Session s;
        s.open(std::string(cardSample1) + "# 1/# 5/# 4/");
        select(s, "# 1\n# 5\n# 4");
        s.triggerAndWait("read-selection");
        QCOMPARE(s.headline(), "Best score 4");
    }

    void aWriteUpOffersItsSamples() {
        const Session s;
        s.open("# BOJ 3190 뱀/덱으로 푼다./", "notes.md");
        QTRY_VERIFY(s.isShown("open-samples"));
        QVERIFY(!s.isShown("check-this"));
        s.press("open-samples");
        QCOMPARE(answersOf(*s.document().solver().parsed()), "9 | 21 | 13");
    }

    void aProgramWithNoCaseOpensAsAProgram() {
        const Session s;
        s.open("import sys/print(0)/", "10835.py");
        QTRY_VERIFY(s.workspace->program() && !s.workspace->program()->isLoading());
        QCOMPARE(s.workspace->program()->form().problem->id(), "card");
        QCOMPARE(s.workspace->documents().size(), 1);
    }

    void aValueIsWrittenIntoItsLiteralAndAnotherCardIsNot() {
        const Session s;
        s.open(R"(import io/f = io.StringIO("3\n3 2 5\n2 4 1")/)", "a.py");
        const SceneDocument& program = s.document();
        s.trigger("edit-tool");
        s.click({1, 2});
        s.find<QSpinBox>("edit-0")->setValue(9);
        const std::string edited = lines(R"(import io/f = io.StringIO("3\n3 9 5\n2 4 1")/)");
        QCOMPARE(*program.text(), edited);
        s.press("edit-2");
        QCOMPARE(*program.text(), edited);
        QVERIFY(&s.document() != &program);
        QVERIFY(s.text().startsWith("4\n3 9 "));
    }

    void aNotebookIsNeverOverwrittenByItsText() {
        Session s;
        const QByteArray notebook = R"({"cells": [{"cell_type": "markdown", "source": "1 5 4"}]})";
        s.openFile(s.writeFile("a.ipynb", notebook));
        s.setText(lines(cardSample2));
        s.crash();
        s.restoreDrafts();
        Session::answerNextFileDialog("cases.txt");
        s.triggerAndWait("save");
        QCOMPARE(contentsOf(s.folder.filePath("a.ipynb")), notebook);
        QCOMPARE(contentsOf(s.folder.filePath("cases.txt")), bytesOf(cardSample2));
    }

    void aFolderOpensAsOneTab() {
        const Session s;
        s.writeFile("1.in", bytesOf(cardSample1));
        s.writeFile("2.in", bytesOf(cardSample2));
        s.openFile(s.folder.path());
        QTRY_VERIFY(s.document().scene());
        QCOMPARE(answersOf(*s.document().solver().parsed()), "7 | 6");
        QVERIFY(!s.document().isModified());
    }
};

const RegisteredTest<OpeningTest> openingTest;
#include "opening_test.moc"
