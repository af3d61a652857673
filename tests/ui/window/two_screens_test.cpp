#include "tests/support/presenting.h"
#include "tests/support/registry.h"

#include <QPlainTextEdit>
#include <QScreen>

using namespace stepboard;
using namespace stepboard::testing;

class TwoScreensTest : public QObject {
    Q_OBJECT

    static FigureView& audienceOf(const Session& s) { return *s.find<FigureView>("audience"); }
    static QString screenOf(const QWidget* widget) {
        return QGuiApplication::screenAt(widget->window()->geometry().center())->name();
    }

public:
    static void initMain() {
        QDir::setCurrent(FIXTURES); // A drive's colon would end the argument.
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=two-screens.json");
    }

private Q_SLOTS:
    void everyLessonIsWalkedAndItsNotesStayWithTheTeacher() {
        const Session s;
        walkTheLessons(
            s, 1, [&]() -> FigureView& { return audienceOf(s); },
            [&] {
                const auto* notes = s.find<QPlainTextEdit>("speaker-notes");
                QVERIFY(!notes->toPlainText().isEmpty());
                QCOMPARE(notes->toPlainText(), s.lesson().slide()->speakerNotes.get());
                QCOMPARE(screenOf(notes), "laptop");
                QCOMPARE(screenOf(&audienceOf(s)), "projector");
                QVERIFY(!allTextOn(audienceOf(s)).simplified().contains(notes->toPlainText().left(30)));
            });
    }

    void theAudiencesPixelsDoNotDependOnTheNotes() {
        const Session s;
        Lesson lesson = everyFieldLesson();
        present(s, lesson);
        const QImage before = audienceOf(s).grab().toImage();
        QCOMPARE(before.size(), QSize(1024, 768));
        lesson.slides[0].speakerNotes.set("Other notes altogether");
        present(s, lesson);
        s.key(Qt::Key_Question);
        QCOMPARE(audienceOf(s).grab().toImage(), before);
        s.key(Qt::Key_G);
        QVERIFY(s.find("overview")->window() == s.window.get());
    }

    void theTeacherSeesTheAnswerAndWhatComesNext() {
        const Session s;
        present(s, everyFieldLesson());
        s.lesson().showSlide(3);
        QVERIFY(s.find<QLabel>("hidden-answer")->text().contains("impossible"));
        QVERIFY(!allTextOn(audienceOf(s)).contains("impossible"));
        QTRY_VERIFY(!s.find<QLabel>("next")->pixmap().isNull());
        QTRY_VERIFY(s.find<QLabel>("clock")->text() != "0:00");
        QCOMPARE(allTextOn(s.figure()), allTextOn(audienceOf(s)));
    }

    void aCaptureIsOfWhatTheClassSees() {
        const Session s;
        present(s, everyFieldLesson());
        s.triggerAndWait("capture");
        const QStringList files = QDir(s.folder.path()).entryList({"*-window.png"});
        QCOMPARE(QImage(s.folder.filePath(files.value(0))).convertToFormat(QImage::Format_RGB32),
                 audienceOf(s).grab().toImage().convertToFormat(QImage::Format_RGB32));
    }

    void screensAreSwappedAndUnpluggedWithNothingLost() {
        const Session s;
        present(s, everyFieldLesson());
        s.lesson().showSlide(4);
        s.key(Qt::Key_2);
        s.trigger("pen");
        drag(audienceOf(s), {100, 100}, {200, 100});
        s.trigger("swap-screens");
        QCOMPARE(screenOf(&audienceOf(s)), "laptop");
        QCOMPARE(screenOf(s.find("console")), "projector");

        QScreen* projector = QGuiApplication::screens().back();
        Q_EMIT qApp->screenRemoved(projector);
        QVERIFY(s.window->isPresenting());
        QVERIFY(!s.isShown("console"));
        QVERIFY(!s.isShown("audience"));
        QCOMPARE(screenOf(s.window.get()), "laptop");
        Q_EMIT qApp->screenAdded(projector);
        s.window->rebuild();
        QCOMPARE(audienceOf(s).shownView().ink.size(), 1);
        QCOMPARE(s.viewer().activity().ballot()->votesFor(1), 1);
        audienceOf(s).close();
        QVERIFY(!s.window->isPresenting());
        QVERIFY(!s.window->isFullScreen());
    }
};

const RegisteredTest<TwoScreensTest> twoScreensTest;
#include "two_screens_test.moc"
