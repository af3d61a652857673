#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/document/line_notes.h"
#include "ui/widgets/editor/input_editor.h"

#include <QClipboard>
#include <QSaveFile>
#include <QSpinBox>

using namespace stepboard;
using namespace stepboard::testing;

class EditingTest : public QObject {
    Q_OBJECT

    static void replaceOnDisk(const QString& path, const QByteArray& bytes) {
        QSaveFile file(path);
        QVERIFY(file.open(QFile::WriteOnly));
        QVERIFY(file.write(bytes) > 0);
        QVERIFY(file.commit());
    }

private Q_SLOTS:
    void typingRedrawsAndAnErrorKeepsTheLastGoodPicture() {
        const Session s;
        s.open(cardSample1);
        QCOMPARE(noteForLine(s.document(), 3), "right");
        InputEditor* editor = s.editorAt(2);
        QTest::keyClicks(editor, "x");
        QVERIFY(s.document().solver().isStale());
        QCOMPARE(s.headline(), "Best score 7");
        QCOMPARE(editor->extraSelections().at(0).cursor.selectedText(), "x3");
        QVERIFY(s.find<QLabel>("error")->text().startsWith("Line 2: expected a left card"));
        s.key(Qt::Key_Backspace);
        s.key(Qt::Key_Delete);
        QTest::keyClicks(s.editorAt(2), "1");
        QVERIFY(!s.document().solver().isStale());
        QVERIFY(!s.isShown("error"));
        QCOMPARE(s.text(), bytesOf("3/1 2 5/2 4 1/"));
    }

    void aPastedPageShowsItsCaseAndAClickedLineItsCell() {
        const Session s;
        s.open(QString("words/").repeated(80).toStdString() + snakeSample1);
        auto* editor = s.find<InputEditor>("editor");
        QTRY_COMPARE(editor->textCursor().blockNumber(), 80);
        QVERIFY(editor->viewport()->rect().contains(editor->cursorRect()));
        QTextCursor apple = editor->textCursor();
        apple.movePosition(QTextCursor::Down, QTextCursor::MoveAnchor, 3);
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, editor->cursorRect(apple).center());
        QVERIFY((s.document().view().selection == Cell{2, 5}));
        QCOMPARE(noteForLine(s.document(), 83), "row, column");
        QCOMPARE(noteForLine(s.document(), 84), "");
        QCOMPARE(noteForLine(s.document(), 88), "turn left");
    }

    void aLongPasteReplacesTheSelection() {
        const Session s;
        s.open("# 뱀/" + std::string(cardSample1));
        const QByteArray comment = "# " + QByteArray(5000, 'x');
        QGuiApplication::clipboard()->setText(comment);
        InputEditor* editor = s.editorAt(0);
        s.key(Qt::Key_End, Qt::ShiftModifier);
        editor->paste();
        QCOMPARE(s.text(), comment + '\n' + bytesOf(cardSample1));
    }

    void aPasteOfManyPagesShowsItsEnd() {
        const Session s;
        s.open("1000/9000/");
        QGuiApplication::clipboard()->setText(QString("1 2\n").repeated(8999) + "7 7");
        InputEditor* editor = s.editorAt(10);
        editor->paste();
        QVERIFY(editor->chunkIndex() > 0);
        QVERIFY(editor->textCursor().atEnd());
        QVERIFY(editor->toPlainText().endsWith("\n1 2\n7 7"));
    }

    void halfAnEditIsNotReadAsAnotherProblem() {
        const Session s;
        s.open("5/2/1 1/2 2/");
        s.editorAt(0);
        s.key(Qt::Key_Delete);
        QVERIFY(s.document().solver().isStale());
        QCOMPARE(s.document().solver().parsed()->problem, findProblem("coin"));
    }

    void textAndPictureShareOneHistory() {
        const Session s;
        const std::string before = "# 뱀/6/0/1/3 D # late/---/" + std::string(snakeSample1);
        s.open(before);
        s.trigger("edit-tool");
        s.click({1, 3});
        s.viewer().player().seek(2);
        s.choose("edit-1", 2);
        QCOMPARE(s.text(), bytesOf("# 뱀/6/1/1 3/2/2 D/3 D # late/---/" + std::string(snakeSample1)));
        QTest::keyClicks(s.editorAt(6), "1");
        QCOMPARE(s.document().scene()->grid().cells.rows.high, 16);
        for (int undo = 0; undo < 3; ++undo) {
            s.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(s.text(), bytesOf(before));
        QCOMPARE(s.find<InputEditor>("editor")->toPlainText().toUtf8(), s.text());
        QVERIFY(!s.document().isModified());
    }

    void aSliderThatWentTooFarBringsBackWhatItDropped() {
        const Session s;
        s.open(coinSample);
        s.trigger("edit-tool");
        s.find<QSpinBox>("edit-0")->setValue(3);
        QCOMPARE(s.text(), bytesOf("3/1/0 3/"));
        s.find<QSpinBox>("edit-0")->setValue(6);
        s.click({0, 6});
        QCOMPARE(s.text(), bytesOf("6/5/5 5/5 1/0 3/1 4/6 0/"));
        QCOMPARE(s.document().history().count(), 2);
    }

    void cardsAreChangedAddedAndRemoved() {
        const Session s;
        s.open(cardSample1);
        s.trigger("edit-tool");
        s.click({1, 2});
        s.find<QSpinBox>("edit-0")->setValue(9);
        s.press("edit-2");
        QCOMPARE(s.text(), bytesOf("4/3 9 9 5/2 4 1 1/"));
        s.click({0, 0});
        s.press("edit-3");
        QCOMPARE(s.text(), bytesOf("3/9 9 5/4 1 1/"));
    }

    void aLongTextIsEditedPageByPage() {
        const Session s;
        const Problem& coin = *findProblem("coin");
        const std::string text = coin.write(generated(coin, "max", 1000));
        s.open(text);
        QTRY_VERIFY(s.document().isReady());
        const int lastLine = static_cast<int>(text.rfind('\n', text.size() - 2)) + 1;
        InputEditor* editor = s.editorAt(lastLine);
        QVERIFY(editor->blockCount() <= 2001);
        QVERIFY(editor->chunkIndex() > 30);
        QTest::keyClicks(editor, "-");
        QTRY_VERIFY(s.document().solver().error());
        QCOMPARE(s.document().solver().error()->position.line, 100'002);
        QCOMPARE(s.text(), QByteArray::fromStdString(text).insert(lastLine, '-'));
    }

    void savingKeepsTheEncodingAndClosingAsks() {
        const Session s;
        const QString path = s.writeFile("a.txt", "\xB9\xEC\r\n1\r\n5\r\n3\r\n");
        s.openFile(path);
        QTest::keyClicks(s.editorAt(6), "1");
        Session::answerNextMessageBox(QMessageBox::Cancel);
        s.trigger("close");
        QVERIFY(s.document().isModified());
        Session::answerNextMessageBox(QMessageBox::Save);
        s.trigger("close");
        QVERIFY(s.isShown("home-page"));
        QCOMPARE(contentsOf(path), "\xB9\xEC\r\n1\r\n15\r\n3\r\n");
    }

    void aChangedFileReloadsButNeverOverEdits() {
        const Session s;
        s.open(snakeSample1);
        s.viewer().player().seek(4);
        replaceOnDisk(s.path(), bytesOf(snakeSample2));
        QTRY_COMPARE(s.headline(), "Ends at second 21");
        QCOMPARE(s.step(), 4);
        QTest::keyClicks(s.editorAt(0), "1");
        replaceOnDisk(s.path(), bytesOf(snakeSample3));
        QTRY_VERIFY(s.isShown("conflict"));
        QVERIFY(s.text().startsWith("110\n"));
        replaceOnDisk(s.path(), bytesOf(snakeSample2));
        QTRY_VERIFY(!s.isShown("conflict"));
        replaceOnDisk(s.path(), bytesOf(snakeSample3));
        QTRY_VERIFY(s.isShown("conflict"));
        s.press("take-file");
        QCOMPARE(s.headline(), "Ends at second 13");
    }
};

const RegisteredTest<EditingTest> editingTest;
#include "editing_test.moc"
