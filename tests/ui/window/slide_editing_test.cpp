#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/widgets/lesson/slide_picture.h"

#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>

using namespace stepboard;
using namespace stepboard::testing;

class SlideEditingTest : public QObject {
    Q_OBJECT

    static void tick(const Session& s, const QString& button, const QString& entry) {
        QMenu* menu = s.find<QToolButton>(button + "-button")->menu();
        Q_EMIT menu->aboutToShow();
        menu->findChild<QAction*>(entry)->trigger();
    }

private Q_SLOTS:
    void aSlideIsWrittenBesideItsPreview() {
        const Session s;
        s.trigger("new-lesson");
        s.press("slide-add");
        s.find<QPlainTextEdit>("slide-words")->setPlainText("- one\n- **two**");
        s.press("slide-by-item");
        QVERIFY(allTextOn(s.figure()).contains("\none\ntwo\n"));
        s.choose("slide-figure", 2);
        s.find<QSpinBox>("slide-until")->setValue(4);
        tick(s, "slide-parts", "formula");
        tick(s, "slide-controls", "overlay");
        QVERIFY(allTextOn(s.figure()).contains("The formula at"));
        QVERIFY(!allTextOn(s.figure()).contains("\nCode\n"));
        s.choose("slide-activity", 1);
        s.find("slide-option-2")->setFocus();
        for (const char letter : std::string_view("Third")) {
            QTest::keyClick(s.window->focusWidget(), letter);
        }
        s.find<QSpinBox>("slide-right")->setValue(3);
        s.find<QPlainTextEdit>("slide-speaker-notes")->setPlainText("Slowly");

        const Slide saved = parseLesson(*bytesToSave(s.lesson().lesson(), {}))->slides.at(0);
        QVERIFY(saved.revealsByItem);
        QVERIFY(saved.endStep == 4);
        QVERIFY(saved.vote->correctOption == 2);
        QCOMPARE(saved.controls, QStringList("overlay"));
        QCOMPARE(saved.vote->options.back().get(), "Third");
        QCOMPARE(saved.speakerNotes.get(), "Slowly");
        s.key(Qt::Key_F5);
        QVERIFY(!allTextOn(s.figure()).contains("\ntwo\n"));
        s.key(Qt::Key_F5);
        s.document().history().setIndex(0);
        QVERIFY(s.lesson().lesson().slides.empty());
    }

    void aPictureIsCopiedIntoTheLesson() {
        const Session s;
        s.workspace->addLesson({{}, {Slide{}}});
        QImage wide(3200, 800, QImage::Format_RGB32);
        wide.fill(Qt::green);
        QVERIFY(wide.save(s.folder.filePath("wide.png")));
        addPicture(s.lesson(), s.folder.filePath("wide.png"));
        settle();
        QVERIFY(QFile::remove(s.folder.filePath("wide.png")));
        QCOMPARE(decodePicture(s.lesson().slide()->pictures["picture-1"]).size(), QSize(1600, 400));
        QCOMPARE(s.figure().grab().toImage().pixelColor(s.figure().rect().center()), QColor(Qt::green));

        addPicture(s.lesson(), s.writeFile("no.png", "words"));
        settle();
        QVERIFY(s.document().notices().join(' ').contains("no.png: cannot be read"));
        s.lesson().changeSlide([](Slide& slide) { slide.bodyText.set("![](picture-10)"); });
        QCOMPARE(parseLesson(*bytesToSave(s.lesson().lesson(), {}))->slides.at(0).pictures.size(), 0);
    }

    void slidesAreDuplicatedAndPastedIntoAnotherLesson() {
        const Session s;
        s.workspace->addLesson(everyFieldLesson()).setEditing(true);
        auto* list = s.find<QListWidget>("slides");
        QTRY_VERIFY(!list->item(4)->icon().isNull());
        s.press("slide-twin");
        QCOMPARE(list->count(), 6);
        list->setFocus();
        s.key(Qt::Key_C, Qt::ControlModifier);
        settle();
        s.trigger("new-lesson");
        s.triggerAndWait("paste");
        QCOMPARE(toJson(s.lesson().lesson()), toJson({{}, {everyFieldLesson().slides[0]}}));
    }
};

const RegisteredTest<SlideEditingTest> slideEditingTest;
#include "slide_editing_test.moc"
