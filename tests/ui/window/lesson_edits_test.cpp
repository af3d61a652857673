#include "tests/support/presenting.h"
#include "tests/support/registry.h"

#include <QSpinBox>

using namespace stepboard;
using namespace stepboard::testing;

/// What the teacher does to a lesson is in the lesson at once, and nothing else changes it.
class LessonEditsTest : public QObject {
    Q_OBJECT

    /// Opens a saved lesson of two card slides in the editor. Each walks from step 1 to step 5.
    static void openInEditor(const Session& s) {
        const Slide slide{.problem = findProblemUi("card"),
                          .input = std::make_shared<const std::string>(lines(cardSample2)),
                          .view = {.step = 1},
                          .endStep = 5};
        s.openFile(s.writeFile("a.stepboard", toJson({{}, {slide, slide}})));
        s.lesson().setEditing(true);
    }

    static void choose(const Session& s, const QString& id, const QString& value) {
        const std::vector<Setting> settings = s.document().scene()->problem().settings();
        s.document().chooseSetting(*std::ranges::find(settings, id, &Setting::id), value);
    }

    static void drawLine(const Session& s) {
        s.trigger("present");
        s.trigger("pen");
        drag(s.figure(), {100, 100}, {300, 100});
        s.trigger("end-presentation");
    }

    static void turnWheel(QWidget* control, int notches) {
        QWheelEvent wheel({5, 5}, control->mapToGlobal(QPointF(5, 5)), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(control, &wheel);
    }

private Q_SLOTS:
    void aChangeOfViewInTheEditorIsAnEdit() {
        const Session s;
        openInEditor(s);
        s.viewer().player().seek(3);
        QCOMPARE(s.lesson().slide()->view.step, 3);
        QCOMPARE(s.lesson().slide()->endStep, 5);
        choose(s, "algorithm", "memo");
        choose(s, "figure", "piles");
        const ViewState edited = s.document().view();
        s.lesson().showSlide(1);
        s.lesson().showSlide(0);
        QVERIFY(s.document().view() == edited);
        QVERIFY(!s.lesson().slide()->endStep);
        QCOMPARE(s.document().history().count(), 3);
        s.document().history().setIndex(0);
        QCOMPARE(s.step(), 1);
        QCOMPARE(s.lesson().slide()->endStep, 5);
        QVERIFY(!s.document().isModified());
    }

    void aSettingIsStoredOnASlideThatAsksOrPlays() {
        for (const bool plays : {false, true}) {
            const Session s;
            openInEditor(s);
            s.lesson().changeSlide([plays](Slide& slide) {
                slide.endStep.reset();
                slide.isGame = plays;
                slide.question = plays ? "" : "value";
            });
            choose(s, "algorithm", "memo");
            QCOMPARE(s.lesson().slide()->problem->serializeSettings(
                         s.lesson().slide()->view.base.settings)["algorithm"],
                     "memo");
        }
    }

    void neitherPresentingNorTheClickerChangesASlide() {
        const Session s;
        openInEditor(s);
        s.trigger("advance");
        QTRY_COMPARE(s.step(), 2);
        s.trigger("predict-tool");
        s.trigger("escape");
        s.trigger("present");
        choose(s, "figure", "piles");
        s.trigger("zoom-in");
        s.trigger("end-presentation");
        QCOMPARE(s.document().history().count(), 0);
        QVERIFY(s.document().view().settings == s.lesson().slide()->view.base.settings);
    }

    void clickingThroughAReadyMadeLessonInTheEditorChangesNothing() {
        const Session s;
        for (const ProblemUi* problem : problemUis()) {
            s.workspace->addLesson(*loadLesson(problem->lessonPath())).setEditing(true);
            for (int click = 0; click < 400 && s.lesson().neighbour(1); ++click) {
                s.lesson().advance(1);
                QTest::qWait(5);
                QVERIFY2(!s.document().isModified(), qPrintable(s.document().pageText().title));
            }
        }
    }

    void theClickerGoesThroughThePagesOfLongWords() {
        const Session s;
        Slide slide;
        slide.bodyText.set(QString("- early\n").repeated(40) + "- last");
        present(s, {{}, {slide}});
        QVERIFY(!allTextOn(s.figure()).contains("last"));
        while (s.lesson().neighbour(1)) {
            s.trigger("advance");
        }
        QVERIFY(allTextOn(s.figure()).contains("last"));
    }

    void inkOutlastsACrash() {
        Session s;
        openInEditor(s);
        drawLine(s);
        QCOMPARE(s.document().history().count(), 1);
        s.crash();
        s.restoreDrafts();
        QCOMPARE(s.document().ink().size(), 1);
    }

    void inkOutlastsAChangeToTheFile() {
        const Session s;
        openInEditor(s);
        drawLine(s);
        const QString path = writeTestFile(s.path(), toJson({{}, {Slide{}}}));
        QTRY_VERIFY(s.isShown("conflict"));
        Session::answerNextMessageBox(QMessageBox::Yes);
        s.triggerAndWait("save");
        QCOMPARE(loadLesson(path)->slides.at(0).ink.size(), 1);
    }

    void aNumberThatIsStillBeingTypedIsSaved() {
        const Session s;
        openInEditor(s);
        auto* minutes = s.find<QSpinBox>("slide-minutes");
        minutes->setFocus();
        minutes->selectAll();
        QTest::keyClicks(minutes, "17");
        s.key(Qt::Key_S, Qt::ControlModifier);
        settle();
        QCOMPARE(loadLesson(s.path())->slides.at(0).minutes, 17);
    }

    void theWheelChangesOnlyAControlThatHasTheKeyboard() {
        const Session s;
        openInEditor(s);
        s.figure().setFocus();
        for (const char* name : {"slide-figure", "slide-minutes", "slide-activity"}) {
            turnWheel(s.find(name), 1);
            turnWheel(s.find(name), -1);
            QVERIFY(s.find(name)->focusPolicy() != Qt::WheelFocus);
        }
        QCOMPARE(s.document().history().count(), 0);
        s.find("slide-minutes")->setFocus();
        turnWheel(s.find("slide-minutes"), 1);
        QCOMPARE(s.lesson().slide()->minutes, 1);
    }

    void aPictureMovesWithItsText() {
        const Session s;
        Slide first{.pictures = {{"picture-1", "first"}}};
        Slide second{.pictures = {{"picture-1", "second"}}};
        first.bodyText.set("![](picture-1)");
        second.bodyText = first.bodyText;
        s.workspace->addLesson({{}, {first, second}}).setEditing(true);
        s.find<QPlainTextEdit>("slide-words")->setPlainText({});
        s.lesson().showSlide(1);
        s.find<QPlainTextEdit>("slide-words")->appendPlainText("![](picture-1)");
        const Lesson saved = *parseLesson(*bytesToSave(s.lesson().lesson(), {}));
        QCOMPARE(saved.slides.at(1).pictures,
                 (PictureFiles{{"picture-1", "first"}, {"picture-2", "second"}}));
    }

    void saveNoticesAChangeThatTheWatchMissed() {
        const Session s;
        s.open(cardSample1);
        s.setText(lines("1/2/1/"));
        writeTestFile(s.path(), bytesOf(cardSample2)); // No event is handled before the save.
        Session::answerNextMessageBox(QMessageBox::No);
        s.triggerAndWait("save");
        QCOMPARE(contentsOf(s.path()), bytesOf(cardSample2));
    }

    void anEditThatOpensApartIsUnsaved() {
        const Session s;
        s.open(cardSample1);
        Q_EMIT s.document().editDidNotFit(lines(cardSample2));
        QCOMPARE(s.document().title(), "Edited case");
        QVERIFY(s.document().isModified());
    }

    void aWorkerThatThrowsReportsAFailure() {
        for (const bool isQuick : {true, false}) {
            Worker worker;
            QString message;
            worker.run(
                isQuick, [](const Progress&) -> Outcome<> { throw std::out_of_range("no such row"); },
                [&](const Outcome<>& outcome) { message = outcome.error().message; });
            QTRY_VERIFY(message.endsWith("no such row"));
        }
    }
};

const RegisteredTest<LessonEditsTest> lessonEditsTest;
#include "lesson_edits_test.moc"
