#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/lesson/lesson_file.h"

#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

using namespace stepboard;
using namespace stepboard::testing;

/// Things happen at the wrong moment, and nothing is lost.
class CarelessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTabMayGoWhileItIsAskedAbout() {
        const Session s;
        s.workspace->addText("unsaved", lines(cardSample1));
        QTimer::singleShot(0, [&s] {
            s.workspace->remove(&s.document());
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            Session::answerNextFileDialog("gone.txt");
        });
        s.triggerAndWait("save");
        QVERIFY(!QFile::exists(s.folder.filePath("gone.txt")));
    }

    void aLessonFollowsItsFileButNeverOverEdits() {
        const Session s;
        const QByteArray json = contentsOf(RELEASE_1 "/every-field.stepboard");
        s.openFile(s.writeFile("a.stepboard", json));
        s.writeFile("a.stepboard", QByteArray(json).replace("stays text", "second"));
        QTRY_VERIFY(s.document().pageText().note.contains("second") && !s.document().isModified());

        s.trigger("slide-later");
        s.writeFile("a.stepboard", QByteArray(json).replace("stays text", "third"));
        QTRY_VERIFY(s.isShown("conflict"));
        s.press("keep-edits");
        s.triggerAndWait("save");
        QVERIFY(loadLesson(s.path())->slides.at(1).note.get().contains("second"));

        QVERIFY(QFile::remove(s.path()));
        QTRY_VERIFY(s.isShown("missing") && s.document().isModified());
    }

    void undoInATitleLeavesTheChangedInputAlone() {
        const Session s;
        s.press("snake/lesson");
        const QString title = s.document().pageText().title;
        s.setText(lines(snakeSample2));
        s.find("slide-title")->setFocus();
        s.key(Qt::Key_X);
        s.key(Qt::Key_Z, Qt::ControlModifier);
        s.trigger("slide-later");
        QCOMPARE(s.document().pageText().title, title);
        QCOMPARE(s.text(), bytesOf(snakeSample2));
    }

    void aFileThatIsRemovedCountsAsUnsaved() {
        const Session s;
        s.open(cardSample1);
        QVERIFY(QFile::remove(s.path()));
        QTRY_VERIFY(s.isShown("missing") && s.document().isModified());
        s.triggerAndWait("save");
        QCOMPARE(contentsOf(s.path()), bytesOf(cardSample1));
        QVERIFY(!s.isShown("missing"));
        QVERIFY(!s.document().isModified());
    }

    void fortyFilesHaveARowAndAList() {
        const Session s;
        for (int file = 0; file < 40; ++file) {
            s.workspace->addText("same", lines(cardSample1));
        }
        QTRY_VERIFY(s.find("tabs")->width() > s.window->width() * 3 / 4);
        QMenu* list = s.find<QToolButton>("open-tabs-button")->menu();
        Q_EMIT list->aboutToShow();
        list->actions().at(6)->trigger();
        QCOMPARE(s.document().title(), "same (7)");
        s.trigger("close-all");
        QVERIFY(s.isShown("home-page"));
        QVERIFY(!s.isShown("open-tabs-button"));
    }

    void steppingOnFromAnAnswerTakesItsMarksAway() {
        const Session s;
        s.open(cardSample1);
        s.trigger("predict-tool");
        s.trigger("advance");
        QCOMPARE(s.document().view().cellMarkers.size(), 3U);
        s.trigger("advance");
        QVERIFY(s.document().view().cellMarkers.empty());
        QVERIFY(s.caption().startsWith("dp[2][1]"));
    }

    void noSlideGoesByOnABlankScreen() {
        const Session s;
        s.press("snake/lesson");
        s.trigger("present");
        s.trigger("blank");
        s.trigger("advance");
        QVERIFY(!s.workspace->presentation().switchesFor(s.document()).blank);
        QVERIFY(s.document().pageNumber().startsWith("1 /"));
    }
};

const RegisteredTest<CarelessTest> carelessTest;
#include "careless_test.moc"
