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
    void aSettingIsAnEditButScrubbingIsNot() {
        const Session s;
        openInEditor(s);
        s.viewer().player().seek(3);
        QVERIFY(!s.document().isModified());
        choose(s, "figure", "piles");
        QCOMPARE(s.lesson().slide()->view.step, 1);
        QCOMPARE(s.lesson().slide()->endStep, 5);
        choose(s, "algorithm", "memo");
        choose(s, "figure", "table");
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
            s.workspace->addLesson(*loadLesson(problem->lessonPath()));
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
        for (const auto& [form, name] : {std::pair(SlideForm::Words, "slide-minutes"),
                                         {SlideForm::Figure, "slide-figure"},
                                         {SlideForm::Class, "slide-activity"}}) {
            s.showForm(form);
            turnWheel(s.find(name), 1);
            turnWheel(s.find(name), -1);
            QVERIFY(s.find(name)->focusPolicy() != Qt::WheelFocus);
        }
        QCOMPARE(s.document().history().count(), 0);
        s.find("slide-minutes")->setFocus();
        turnWheel(s.find("slide-minutes"), 1);
        QCOMPARE(s.lesson().slide()->minutes, 1);
    }

    void presentingStartsAtTheSlidesOwnStep() {
        const Session s;
        openInEditor(s);
        s.viewer().player().seek(7);
        s.trigger("present");
        QCOMPARE(s.step(), 1);
    }

    void aRestoredLessonOpensAtItsSlide() {
        Session s;
        openInEditor(s);
        s.lesson().changeSlide([](Slide& slide) { slide.minutes = 3; });
        s.lesson().showSlide(1);
        s.crash();
        s.restoreDrafts();
        QCOMPARE(s.lesson().slideIndex(), 1);
    }

    void aFailedSaveTurnsToTheBrokenInput() {
        const Session s;
        openInEditor(s);
        s.lesson().showSlide(1);
        s.setText("3 x");
        s.lesson().showSlide(0);
        s.triggerAndWait("save");
        QVERIFY(s.takeMessage().contains("slide 2"));
        QCOMPARE(s.lesson().slideIndex(), 1);
        QVERIFY(s.isShown("error"));
    }

    void addingAViewNamesItsLessonAndLeavesAReadyMadeOneAlone() {
        const Session s;
        s.workspace->openShippedLesson(*findProblemUi("coin"));
        LessonDocument& readyMade = s.lesson();
        s.open(cardSample1);
        const auto label = [&] { return s.find<QAbstractButton>("add-slide-button")->text(); };
        QCOMPARE(label(), "Add to a new lesson");
        s.triggerAndWait("add-slide");
        QVERIFY(!readyMade.isModified());
        QCOMPARE(label(), "Add to “New lesson”");

        auto* lessons = s.window->findChild<QMenu*>("add-slide-to");
        Q_EMIT lessons->aboutToShow();
        lessons->actions().front()->trigger();
        settle();
        QVERIFY(readyMade.isModified());
        QVERIFY(label().startsWith("Add to “" + readyMade.title().left(5)));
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
