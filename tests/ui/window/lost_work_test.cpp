#include "tests/support/presenting.h"
#include "tests/support/registry.h"

using namespace stepboard;
using namespace stepboard::testing;

/// Whatever the user has typed or played outlasts what they do next.
class LostWorkTest : public QObject {
    Q_OBJECT

    /// A saved lesson of two card slides, with a 9 typed into the first.
    static void typeIntoALesson(const Session& s) {
        s.open(cardSample1);
        s.triggerAndWait("add-slide");
        s.setText(lines(cardSample2));
        s.triggerAndWait("add-slide");
        s.trigger("undo");
        s.trigger("next-tab");
        Session::answerNextFileDialog("a.stepboard");
        s.triggerAndWait("save");
        s.focus();
        s.trigger("retreat");
        s.trigger("edit-text");
        QTest::keyClicks(s.editorAt(2), "9");
    }
    static QByteArray typed() { return bytesOf("3/93 2 5/2 4 1/"); }

private Q_SLOTS:
    void closingAnInputOffersToKeepItsInk() {
        const Session s;
        s.open(cardSample1);
        const Ink ink{{InkStroke::Tip::Pen, InkStroke::Anchor::FirstGrid, {{1, 2}, {3, 4}}}};
        s.document().setInk(ink, false);
        Session::answerNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!s.window->files().mayQuit());
        Session::answerNextMessageBox(QMessageBox::Save);
        s.trigger("close");
        QCOMPARE(s.workspace->documents().size(), 1);
        QCOMPARE(s.lesson().ink(), ink);
        QCOMPARE(*s.lesson().text(), lines(cardSample1));
        QVERIFY(s.lesson().isModified());
    }

    void aSlidesTypedInputOutlasts_data() {
        QTest::addColumn<QStringList>("commands");
        QTest::newRow("adding from another tab")
            << QStringList{"next-tab", "add-slide", "next-tab", "retreat"};
        QTest::newRow("delete and undo") << QStringList{"slide-remove", "undo"};
        QTest::newRow("undoing a move") << QStringList{"slide-later", "undo"};
        QTest::newRow("undo and redo") << QStringList{"slide-later", "undo", "undo", "redo"};
        QTest::newRow("leaving it in Present") << QStringList{"present", "advance", "retreat"};
        QTest::newRow("redo from another slide") << QStringList{"undo", "advance", "redo"};
    }

    void aSlidesTypedInputOutlasts() {
        QFETCH(QStringList, commands);
        const Session s;
        typeIntoALesson(s);
        for (const QString& command : commands) {
            s.triggerAndWait(command);
        }
        QCOMPARE(s.text(), typed());
        s.triggerAndWait("save");
        QCOMPARE(*loadLesson(s.path())->slides.at(0).input, typed().toStdString());
    }

    void aHalfTypedSlideOutlastsACrashButIsNotSaved() {
        Session s;
        typeIntoALesson(s);
        QTest::keyClicks(s.editorAt(2), "x");
        s.trigger("advance");
        const QByteArray onDisk = contentsOf(s.path());
        s.triggerAndWait("save");
        QVERIFY(s.takeMessage().contains("fix the input of slide 1 first (input:2:1: expected a left card"));
        s.crash();
        s.restoreDrafts();
        QCOMPARE(s.text(), bytesOf("3/x93 2 5/2 4 1/"));
        QVERIFY(s.document().isModified());
        QVERIFY(!s.isShown("conflict"));
        QCOMPARE(contentsOf(s.path()), onDisk);
        s.trigger("undo");
        QVERIFY(s.text() == bytesOf(cardSample1));
        QVERIFY(!s.document().isModified());
    }

    void aShortenedSlideKeepsItsQuestionAndTheNearestStep() {
        const Session s;
        s.open(cardSample2);
        s.key(Qt::Key_End);
        s.triggerAndWait("add-slide");
        s.trigger("next-tab");
        s.showForm(SlideForm::Class);
        s.choose("slide-activity", 3);
        s.setText(lines("1/5/4/"));
        Session::answerNextFileDialog("a.stepboard");
        s.triggerAndWait("save");
        const Slide saved = loadLesson(s.path())->slides.at(0);
        QCOMPARE(saved.question, "reads");
        QCOMPARE(saved.view.step, 1);
    }

    void aZoomIntoCellsThatAreGoneShowsTheWhole() {
        const Session s;
        s.open("12/0/0/");
        const Camera corner{2, {10, 10}};
        s.viewer().changeView([&](ViewState& view) { view.camera = corner; });
        s.triggerAndWait("add-slide");
        s.trigger("next-tab");
        s.setText(lines("11/0/0/"));
        QVERIFY(s.document().view().camera == corner);
        s.setText(lines("3/0/0/"));
        QCOMPARE(s.document().view().camera.zoom, 1);
        s.lesson().showSlide(0);
        QCOMPARE(s.document().view().camera.zoom, 1);
        Session::answerNextFileDialog("a.stepboard");
        s.triggerAndWait("save");
        QCOMPARE(loadLesson(s.path())->slides.at(0).view.base.camera.zoom, 1);
        s.document().history().setIndex(1);
        s.lesson().showSlide(0);
        QVERIFY(s.document().view().camera == corner);
    }

    void closingAsksAboutInk() {
        const Session s;
        typeIntoALesson(s);
        s.triggerAndWait("save");
        const QString path = s.path();
        s.trigger("present");
        s.trigger("pen");
        drag(s.figure(), {100, 100}, {300, 100});
        s.trigger("end-presentation");
        s.trigger("next-tab");

        Session::answerNextMessageBox(QMessageBox::Cancel);
        s.trigger("close-all");
        QCOMPARE(s.path(), path);
        Session::answerNextMessageBox(QMessageBox::Save);
        s.trigger("close");
        QVERIFY(s.workspace->documents().isEmpty());
        QCOMPARE(loadLesson(path)->slides.at(0).ink.size(), 1);
    }

    void aSlideSaysWhyItsInputIsLockedOrCannotBeSaved() {
        const Session s;
        typeIntoALesson(s);
        s.setText(lines(cardSample1) + '\n' + lines(cardSample2));
        QCOMPARE(s.find<QLabel>("error")->text(), "A slide can have only one case, and this input has 2.");
        s.setText(lines(cardSample1));
        s.trigger("predict-tool");
        QVERIFY(!s.isShown("error"));
        QVERIFY(s.find<QLabel>("notes")->text().contains("locked"));
        s.editorAt(0);
        s.key(Qt::Key_Escape);
        QVERIFY(!s.editorAt(0)->isReadOnly());
    }

    void anInputOutlastsACrashInPlaceOfItsOpenFile() {
        Session s;
        s.open(cardSample1);
        QTest::keyClicks(s.editorAt(2), "9");
        QTRY_COMPARE(draftFolder().entryList({"*.draft"}).size(), 1);
        QVERIFY(DraftStore().orphans().empty());
        s.crash();
        s.openFile(s.folder.filePath("input.txt"));
        s.restoreDrafts();
        QCOMPARE(s.text(), typed());
        QCOMPARE(s.workspace->documents().size(), 1);
        QVERIFY(s.document().isModified());
        QVERIFY(!s.isShown("conflict"));
        s.triggerAndWait("save");
        QTRY_COMPARE(draftFolder().entryList({"*.draft"}), QStringList());
    }

    void aCrashWithNothingUnsavedLeavesNoLockForEver() {
        const Session s;
        QDir().mkpath(draftFolder().path());
        const QString living = draftFolder().filePath("living.lock");
        QLockFile lock(living);
        QVERIFY(lock.tryLock());
        const QByteArray owner = contentsOf(living);
        writeTestFile(draftFolder().filePath("dead.lock"), "2147483646" + owner.mid(owner.indexOf('\n')));
        QVERIFY(DraftStore().orphans().empty());
        QCOMPARE(draftFolder().entryList({"*.lock"}), QStringList("living.lock"));
    }

    void aRestoredDraftWarnsOfAFileThatChangedMeanwhile() {
        Session s;
        s.open(cardSample1);
        QTest::keyClicks(s.editorAt(2), "9");
        s.crash();
        s.writeFile("input.txt", bytesOf(cardSample2));
        for (int crashes = 0; crashes < 2; ++crashes) {
            s.restoreDrafts();
            QVERIFY(s.text() == typed());
            QVERIFY(s.isShown("conflict"));
            Session::answerNextMessageBox(QMessageBox::No);
            s.triggerAndWait("save");
            QCOMPARE(contentsOf(s.path()), bytesOf(cardSample2));
            s.crash();
        }
        s.restoreDrafts();
        Session::answerNextMessageBox(QMessageBox::Yes);
        s.triggerAndWait("save");
        QCOMPARE(contentsOf(s.path()), typed());
    }

    void whatIsTypedWhileSavingStaysUnsaved() {
        const Session s;
        s.open(cardSample1);
        s.setText(lines(cardSample2));
        s.trigger("save");
        s.setText(typed().toStdString());
        settle();
        QCOMPARE(contentsOf(s.path()), bytesOf(cardSample2));
        QVERIFY(s.document().isModified());
    }

    void aGameAndAQuestionOutlastALanguageChange() {
        if (!hasKoreanTranslation()) {
            QSKIP("needs Qt's Linguist tools");
        }
        const Session s;
        s.open(coinSample, "coin.txt");
        s.trigger("play-tool");
        QTest::keyClicks(&s.figure(), "hth");
        const QString game = s.caption();
        s.open(snakeSample1, "snake.txt");
        s.trigger("predict-tool");
        s.choose("question-kind", 2);
        QTest::keyClicks(&s.figure(), "9");
        const QString question = s.caption();

        Appearance::instance().chooseLanguage("ko");
        QCOMPARE(s.find<QLineEdit>("prediction")->text(), "9");
        QVERIFY(s.document().view().concealed);
        QVERIFY(s.caption() != question);
        Appearance::instance().chooseLanguage("en");
        s.press("check");
        QVERIFY(s.caption().startsWith("Correct!"));
        s.trigger("next-tab");
        QVERIFY(s.caption() == game);
        QVERIFY(s.find("play-undo")->isEnabled());
    }
};

const RegisteredTest<LostWorkTest> lostWorkTest;
#include "lost_work_test.moc"
