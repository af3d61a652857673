#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/widgets/lesson/range_scrubber.h"
#include "ui/widgets/lesson/slide_list.h"
#include "ui/widgets/lesson/slide_picture.h"
#include "ui/widgets/lesson/words_edit.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>
#include <QTableWidget>

using namespace stepboard;
using namespace stepboard::testing;

class SlideEditingTest : public QObject {
    Q_OBJECT

    /// Types into whatever has the keyboard at each key.
    static void type(std::string_view keys) {
        for (const char key : keys) {
            QTest::keyClick(QApplication::focusWidget(), key == '\n' ? '\r' : key);
            QCoreApplication::processEvents();
        }
    }

    static QString wordsOf(const Session& s) { return s.lesson().slide()->bodyText.get(); }

    static void openSlide(const Session& s, const QString& words, Slide slide = {}) {
        slide.title.set("Title");
        slide.bodyText.set(words);
        s.workspace->addLesson({{}, {slide}});
        s.focus();
    }

    static void doubleClickOn(const Session& s, const QString& text) {
        const auto drawn = textsOn(*s.figure().page(), s.figure().shownView(), s.figure().pageSize());
        QTest::mouseDClick(&s.figure(), Qt::LeftButton, {},
                           std::ranges::find(drawn, text, &DrawnText::text)->bounds.center().toPoint());
    }

    static QImage filled(QSize size, Qt::GlobalColor colour) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        return image;
    }

private Q_SLOTS:
    void aLessonOpensWithItsSlidesAndNotesAndNoInput() {
        const Session s;
        s.workspace->openShippedLesson(*findProblemUi("snake"));
        QVERIFY(s.isShown("slides") && s.isShown("slide-speaker-notes"));
        QVERIFY(!s.isShown("editor") && !s.isShown("code"));
        QVERIFY(!s.document().isModified());
    }

    void aNewLessonAndANewSlideHaveTheKeyboard() {
        const Session s;
        s.trigger("new-lesson");
        type("Week 3\nA deque");
        QCOMPARE(s.lesson().title(), "Week 3");
        QVERIFY(s.lesson().slide()->isCover);
        s.key(Qt::Key_M, Qt::ControlModifier);
        type("Cost\n1. a\nb\n\nend");
        QCOMPARE(s.lesson().lesson().slides.at(0).bodyText.get(), "A deque");
        QCOMPARE(s.lesson().slide()->title.get(), "Cost");
        QCOMPARE(wordsOf(s), "1. a\n2. b\n\nend");
        s.key(Qt::Key_Escape);
        QVERIFY(!s.isShown("words-on-slide"));
    }

    void aDoubleClickEditsWhatIsUnderIt() {
        const Session s;
        openSlide(s, "first\n\nsecond\n\n| a | b |\n|---|--:|\n| c | d |\n\nlast");
        doubleClickOn(s, "Title");
        type("s");
        s.key(Qt::Key_Escape);
        doubleClickOn(s, "first");
        type("!");
        s.key(Qt::Key_Escape);
        doubleClickOn(s, "d");
        s.find<QTableWidget>("table-cells")->setItem(2, 2, new QTableWidgetItem("x|y"));
        s.find<QDialog>("table-dialog")->accept();
        QCOMPARE(s.lesson().slide()->title.get(), "Titles");
        QCOMPARE(
            wordsOf(s),
            "first!\n\nsecond\n\n| a | b |  |\n| --- | --: | --- |\n| c | d |  |\n|  |  | x\\|y |\n\nlast");
    }

    void theKeysAndButtonsFormatTheWordsOnTheSlide() {
        const Session s;
        openSlide(s, "- a");
        doubleClickOn(s, "a");
        type("\n\t");
        s.key(Qt::Key_B, Qt::ControlModifier);
        type("b");
        s.key(Qt::Key_B, Qt::ControlModifier);
        type(" c");
        s.key(Qt::Key_Left, Qt::ShiftModifier);
        s.press("words-link");
        type("https://a.example");
        QCOMPARE(wordsOf(s), "- a\n    - **b** [c](https://a.example)");
    }

    void clickingAnOptionEditsItAndCountsNoVote() {
        const Session s;
        Slide slide{.vote = Poll::blank()};
        slide.vote->options[1].set("no");
        openSlide(s, {}, slide);
        s.key(Qt::Key_1);
        doubleClickOn(s, "no");
        QCOMPARE(QApplication::focusWidget()->objectName(), "slide-option-1");
        QVERIFY(s.viewer().activity().ballot()->votes.empty());
    }

    void aPictureIsResizedMovedAndDeletedFromItsMenu() {
        const Session s;
        openSlide(s, "![](p)", {.pictures = {{"p", encodeImage(filled({90, 90}, Qt::green))}}});
        const auto choose = [&](const QString& label) {
            QTest::mouseClick(&s.figure(), Qt::LeftButton, {}, s.figure().rect().center());
            auto* menu = s.find<QMenu>("picture-menu");
            const QList<QAction*> actions = menu->actions();
            (*std::ranges::find(actions, label, &QAction::text))->trigger();
            menu->close();
        };
        choose("Width 30%");
        QCOMPARE(wordsOf(s), "![](p){width=30%}");
        QCOMPARE(s.lesson().pageText().sideText->text()->layoutIn({1000, 600})->blocks.at(0).rect.width(),
                 300);
        choose("Put Before the Words");
        QCOMPARE(wordsOf(s), "![](p){width=30%}");
        choose("Delete");
        QCOMPARE(wordsOf(s), "");
    }

    void aVeryLongTextOpensAsAnInputInstead() {
        const Session s;
        openSlide(s, {});
        const LessonDocument& lesson = s.lesson();
        QGuiApplication::clipboard()->setText(QString("1 ").repeated(20'000));
        s.find<QPlainTextEdit>("slide-words")->paste();
        QVERIFY(lesson.notices().join(' ').contains("20,000 characters"));
        s.triggerAndWait("paste");
        QVERIFY(!lesson.isModified() && !s.workspace->lesson());
    }

    void theFormsStoreEveryPartOfASlide() {
        const Session s;
        openSlide(s, "- one\n- **two**");
        s.press("slide-by-item");
        QVERIFY(allTextOn(s.figure()).contains("\none\ntwo\n"));
        s.showForm(SlideForm::Figure);
        s.choose("slide-figure", 2);
        s.find<QSpinBox>("slide-from")->setValue(0);
        s.find<QSpinBox>("slide-until")->setValue(4);
        s.press("slide-parts/panel-formula");
        QVERIFY(allTextOn(s.figure()).contains("The formula at"));
        QVERIFY(!allTextOn(s.figure()).contains("\nCode\n"));
        s.trigger("insert-question");
        type("a\nb\tc\nd\nFifth");
        s.press("slide-right-4");
        s.press("slide-controls/overlay");
        s.find("slide-speaker-notes")->setFocus();
        type("Slowly");

        const Slide saved = parseLesson(*bytesToSave(s.lesson().lesson(), {}))->slides.at(0);
        QVERIFY(saved.revealsByItem);
        QVERIFY(saved.endStep == 4);
        QVERIFY(saved.vote->correctOption == 4);
        QCOMPARE(saved.controls, QStringList("overlay"));
        QCOMPARE(saved.vote->options.back().get(), "Fifth");
        QCOMPARE(saved.speakerNotes.get(), "Slowly");
        s.key(Qt::Key_F5);
        QVERIFY(!allTextOn(s.figure()).contains("\ntwo\n"));
        while (!s.viewer().activity().vote()) {
            s.trigger("advance");
        }
        s.key(Qt::Key_5);
        QCOMPARE(s.viewer().activity().ballot()->votesFor(4), 1);
    }

    void twoHandlesSetTheRangeEvenUnderAQuestion() {
        using Handle = RangeScrubber::Handle;
        for (const QString question : {"", "head"}) {
            const Session s;
            Slide slide = Slide{}.withSampleOf(findProblemUi("snake"));
            slide.question = question;
            openSlide(s, {}, slide);
            auto& timeline = dynamic_cast<RangeScrubber&>(*s.find("scrubber"));
            const auto dragBy = [&](Handle handle, int steps) {
                const QPointF from = *timeline.positionOf(handle);
                drag(timeline, from, from + QPointF(timeline.xOf(steps) - timeline.xOf(0), 0));
            };
            dragBy(Handle::Last, 6);
            dragBy(Handle::First, 2);
            QCOMPARE(s.lesson().slide()->view.step, 2);
            QCOMPARE(s.lesson().slide()->endStep, 6);
            dragBy(Handle::First, 5);
            QCOMPARE(s.lesson().slide()->view.step, 7);
            QVERIFY(!s.lesson().slide()->endStep);
            QCOMPARE(s.document().history().count(), 3);
        }
    }

    void theToolsWriteTheMarkup() {
        const Session s;
        openSlide(s, "fast");
        auto& words = dynamic_cast<WordsEdit&>(*s.find("slide-words"));
        words.selectAll();
        s.press("words-bold");
        s.press("words-list");
        s.trigger("insert-formula");
        type("N");
        words.insertTex("^{}");
        type("10");
        QCOMPARE(wordsOf(s), "- **fast**\n\n$$ N^{10} $$");
        QVERIFY(!s.isShown("unknown-commands"));
        type("\\oops");
        QVERIFY(s.find<QLabel>("unknown-commands")->text().contains("\\oops,"));
    }

    void aPictureIsCopiedIntoTheLesson() {
        const Session s;
        openSlide(s, {});
        QVERIFY(filled({3200, 800}, Qt::green).save(s.folder.filePath("wide.png")));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(s.folder.filePath("wide.png"))});
        QVERIFY(s.window->takeData(dropped));
        settle();
        QVERIFY(QFile::remove(s.folder.filePath("wide.png")));
        QCOMPARE(decodePicture(s.lesson().slide()->pictures["picture-1"]).size(), QSize(1600, 400));
        QCOMPARE(s.figure().grab().toImage().pixelColor(s.figure().rect().center()), QColor(Qt::green));

        addPictures(s.lesson(), {s.writeFile("no.png", "words")});
        settle();
        QVERIFY(s.document().notices().join(' ').contains("no.png: cannot be read"));
        s.lesson().changeSlide([](Slide& slide) { slide.bodyText.set("![](picture-10)"); });
        QCOMPARE(parseLesson(*bytesToSave(s.lesson().lesson(), {}))->slides.at(0).pictures.size(), 0);
    }

    void aPastedPictureMovesToAnotherLessonWithItsText() {
        const Session s;
        for (const Qt::GlobalColor colour : {Qt::red, Qt::blue}) {
            openSlide(s, "text");
            QGuiApplication::clipboard()->setImage(filled({8, 8}, colour));
            s.triggerAndWait("paste");
        }
        s.find<QPlainTextEdit>("slide-words")->selectAll();
        s.find<QPlainTextEdit>("slide-words")->cut();
        s.workspace->cycle(-1);
        s.find<QPlainTextEdit>("slide-words")->paste();
        const Slide saved = parseLesson(*bytesToSave(s.lesson().lesson(), {}))->slides.at(0);
        QCOMPARE(saved.bodyText.get(), "text\n\n![](picture-2)text\n\n![](picture-1)");
        QCOMPARE(decodePicture(saved.pictures["picture-1"]).pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(decodePicture(saved.pictures["picture-2"]).pixelColor(0, 0), QColor(Qt::blue));
    }

    void cellsFromASpreadsheetBecomeATableButCodeDoesNot() {
        const Session s;
        openSlide(s, {});
        for (const QString text : {"N\tTime\r\n10\t1 s\r\n", "\ta();\n\tb();"}) {
            auto* copied = new QMimeData;
            copied->setText(text);
            copied->setImageData(filled({8, 8}, Qt::red));
            QGuiApplication::clipboard()->setMimeData(copied);
            s.triggerAndWait("paste");
        }
        QCOMPARE(wordsOf(s), "| N | Time |\n| --- | --- |\n| 10 | 1 s |\n\n\ta();\n\tb();");
    }

    void slidesAreDuplicatedAndPastedIntoAnotherLesson() {
        const Session s;
        s.workspace->addLesson(everyFieldLesson());
        auto& list = dynamic_cast<SlideList&>(*s.find("slides"));
        QTRY_VERIFY(!list.thumbnailAt(4).isNull());
        s.trigger("slide-duplicate");
        QCOMPARE(list.count(), 6);
        list.setFocus();
        s.key(Qt::Key_X, Qt::ControlModifier);
        settle();
        QCOMPARE(list.count(), 5);
        s.workspace->addLesson({});
        s.triggerAndWait("paste");
        QCOMPARE(toJson(s.lesson().lesson()), toJson({{}, {everyFieldLesson().slides[0]}}));
    }

    void showingWordsDoesNotEditThem() {
        const Session s;
        openSlide(s, "a\u00A0b\r\n$x$");
        Appearance::instance().chooseTheme("dark");
        settle();
        QVERIFY(!s.document().isModified());
    }
};

const RegisteredTest<SlideEditingTest> slideEditingTest;
#include "slide_editing_test.moc"
