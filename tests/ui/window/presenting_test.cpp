#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/lesson/lesson_sheets.h"

#include <QListWidget>
#include <QMenu>
#include <QMenuBar>

using namespace stepboard;
using namespace stepboard::testing;

class PresentingTest : public QObject {
    Q_OBJECT

    static QColor colourAt(const Session& s, QPointF position) {
        return s.figure().grab().toImage().pixelColor(qFloor(position.x()), qFloor(position.y()));
    }

private Q_SLOTS:
    void everyLessonIsWalkedForwardsAndBack_data() {
        QTest::addColumn<int>("language");
        QTest::newRow("English") << 0;
        QTest::newRow("Korean") << 1;
    }

    void everyLessonIsWalkedForwardsAndBack() {
        QFETCH(int, language);
        const Session s;
        Appearance::instance().chooseLanguage(languageCodes()[language]);
        walkTheLessons(
            s, 2 * language, [&]() -> FigureView& { return s.figure(); },
            [&] {
                QVERIFY(!s.window->menuBar()->isVisible());
                QVERIFY(!s.isShown("console"));
                QVERIFY(!s.isShown("slide-speaker-notes"));
            });
    }

    void itemsComeFirstThenStepsThenTheReveal() {
        const Session s;
        present(s, everyFieldLesson());
        QStringList way;
        for (; s.lesson().neighbour(1); s.key(Qt::Key_PageDown)) {
            const auto [slide, beat] = s.lesson().position();
            way << fill("%1:%2,%3%4", slide, beat.textStop, beat.step, QString(beat.isRevealed ? "!" : ""));
        }
        QCOMPARE(way.join(' '), "0:1,0 0:2,0 0:3,0 0:4,0 0:5,0 1:1,1 1:1,3 1:1,5 1:1,6 2:1,0 2:1,1 2:1,2 "
                                "2:1,2! 3:1,0 3:1,0! 4:1,0");
    }

    void aClickerThatSendsArrowsGetsPastAGame() {
        const Session s;
        const Slide game{.problem = findProblemUi("snake"),
                         .input = std::make_shared<const std::string>(lines("2/0/0/")),
                         .isGame = true};
        present(s, {{}, {game, Slide{}}});
        for (int press = 0; press < 3; ++press) {
            QCOMPARE(s.lesson().slideIndex(), 0);
            s.key(Qt::Key_Right);
        }
        QCOMPARE(s.lesson().slideIndex(), 1);
    }

    void aGameWaitsOnItsSlideUntilItsInputChanges() {
        const Session s;
        const Slide game{.problem = findProblemUi("snake"),
                         .input = std::make_shared<const std::string>(lines("9/0/0/")),
                         .isGame = true};
        present(s, {{}, {game, Slide{}}});
        s.key(Qt::Key_Right);
        s.key(Qt::Key_Down);
        const QString played = s.caption();
        s.key(Qt::Key_PageDown);
        s.key(Qt::Key_PageUp);
        QVERIFY(s.viewer().activity().game()->hasBegun());
        QVERIFY(s.caption() == played);
        s.setText(lines("8/0/0/"));
        s.lesson().showSlide(0);
        QVERIFY(!s.viewer().activity().game()->hasBegun());
    }

    void aSlideWhoseInputIsBrokenShowsItsWordsAndIsPassed() {
        const Session s;
        Slide broken{.problem = findProblemUi("snake"),
                     .input = std::make_shared<const std::string>(lines("9/2/1 4/7")),
                     .endStep = 9};
        broken.title.set("Apples");
        present(s, {{}, {broken, Slide{}}});
        QVERIFY(s.window->isPresenting());
        QVERIFY(allTextOn(s.figure()).contains("Apples"));
        s.key(Qt::Key_PageDown);
        QCOMPARE(s.lesson().slideIndex(), 1);
    }

    void aFingerTurnsThePageAndCallsTheStripWhichThenFades() {
        const Session s;
        present(s, everyFieldLesson());
        QVERIFY(!s.isShown("strip"));
        QPointingDevice* screen = QTest::createTouchDevice();
        QTest::touchEvent(s.window->windowHandle(), screen).press(0, {400, 300});
        QTest::touchEvent(s.window->windowHandle(), screen).release(0, {400, 300});
        QTRY_COMPARE(s.lesson().position().stage.textStop, 2);
        QVERIFY(s.figure().rect().contains(s.find("strip")->geometry()));
        s.press("strip-retreat");
        QCOMPARE(s.lesson().position().stage.textStop, 1);
        QTRY_VERIFY(!s.isShown("strip"));
    }

    void theStripOffersAllThatThePresentMenuDoes() {
        const Session s;
        present(s, everyFieldLesson());
        const auto* strip = s.figure().findChild<QWidget*>("strip");
        const QList<QAction*> more = strip->findChild<QMenu*>()->actions();
        const QList<QAction*> all = s.window->findChild<QMenu*>("while-presenting")->actions();
        QVERIFY(all.size() > 10);
        for (QAction* action : all) {
            QVERIFY2(action->isSeparator() || more.contains(action) ||
                         strip->findChild<QWidget*>("strip-" + action->objectName()),
                     qPrintable(action->objectName()));
        }
    }

    void theKeysAndTheRulesAreSlides() {
        const Session s;
        present(s, everyFieldLesson());
        s.key(Qt::Key_Question);
        QVERIFY(allTextOn(s.figure()).contains("Page Down"));
        s.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(allTextOn(s.figure()).contains("Heads scores a point"));
        QVERIFY(!s.isShown("rules-dialog"));
        s.key(Qt::Key_PageDown);
        QVERIFY(allTextOn(s.figure()).contains("Words alone"));
        QVERIFY(s.lesson().position().stage.textStop == 1);
        s.key(Qt::Key_B);
        QCOMPARE(colourAt(s, {200, 200}), QColor(Qt::black));
    }

    void aSlideOffersItsOwnSettings() {
        const Session s;
        present(s, everyFieldLesson());
        s.lesson().showSlide(1);
        QVERIFY(!s.isShown("present:younghee-margin+"));
        s.press("present:dongsu-margin+");
        s.press("present:overlay=mirror");
        const QMap<QString, QString> expected{{"dongsu-margin", "2"}, {"overlay", "mirror"}};
        QCOMPARE(s.document().scene()->problem().serializeSettings(s.document().view().settings), expected);
        const QString words = allTextOn(s.figure());
        QVERIFY(words.contains("The formula at"));
        QVERIFY(!words.contains("\nCode\n"));
        QVERIFY(!words.contains("Trying the margins"));
    }

    void handsAreCountedAndTheRevealPlaysTheRest() {
        const Session s;
        present(s, everyFieldLesson());
        s.lesson().showSlide(2);
        QVERIFY(!s.viewer().activity().ballot());
        s.key(Qt::Key_Right);
        s.key(Qt::Key_Right);
        QTest::keyClicks(&s.figure(), "22142");
        s.key(Qt::Key_Backspace);
        s.press("hands-0/5");
        QVERIFY2(allTextOn(s.figure()).contains("\n7\n6\n2\nEight\n2\n"), qPrintable(allTextOn(s.figure())));
        s.viewer().player().setSpeed(4);
        s.press("reveal");
        QVERIFY(s.viewer().player().isPlaying());
        QTRY_COMPARE(s.step(), 8);
        s.key(Qt::Key_Right);
        QCOMPARE(s.viewer().activity().ballot()->options, (QStringList{"Yes", "No"}));
        s.key(Qt::Key_Right);
        QVERIFY(s.viewer().player().isPlaying());
        QVERIFY(s.step() == 0);
        QTRY_VERIFY(s.caption().startsWith("(0, 2) is impossible: even"));
        for (int back = 0; back < 3; ++back) {
            s.key(Qt::Key_Left);
        }
        QVERIFY(s.step() == 2);
        QVERIFY(s.viewer().activity().ballot()->votesFor(0) == 6);
    }

    void inkStaysOnItsCells() {
        const Session s;
        s.open(snakeSample1);
        s.key(Qt::Key_F5);
        s.focus();
        s.key(Qt::Key_P, Qt::ControlModifier);
        drag(s.figure(), s.figure().positionOf({3, 1}), s.figure().positionOf({3, 3}));
        const auto isInked = [&](Cell cell) {
            return colourAt(s, s.figure().positionOf(cell)) == lightTheme().red.full;
        };
        QVERIFY(isInked({3, 2}));
        QVERIFY(!isInked({4, 2}));
        QVERIFY(s.step() == 0);
        s.trigger("zoom-in");
        QVERIFY(isInked({3, 2}));
        s.key(Qt::Key_E);
        drag(s.figure(), s.figure().positionOf({2, 2}), s.figure().positionOf({4, 2}));
        QVERIFY(!isInked({3, 2}));
        s.key(Qt::Key_Z, Qt::ControlModifier);
        s.trigger("end-presentation");
        s.window->resize(1100, 900);
        QTest::qWait(20);
        QVERIFY(isInked({3, 2}));
        QVERIFY(!s.document().isModified());
        const QImage inked =
            Sheets{.makeSheet = {}, .size = {400, 300}}.image({s.figure().page(), s.figure().shownView()});
        s.trigger("erase-all-ink");
        QVERIFY(!isInked({3, 2}));
        QVERIFY((inked != Sheets{.makeSheet = {}, .size = {400, 300}}.image(
                              {s.figure().page(), s.figure().shownView()})));
    }

    void inkStaysWithItsSlideAndIsPartOfTheLesson() {
        const Session s;
        present(s, everyFieldLesson());
        s.lesson().showSlide(4);
        s.key(Qt::Key_I, Qt::ControlModifier);
        drag(s.figure(), {100, 100}, {300, 100});
        s.lesson().moveSlide(-1);
        s.key(Qt::Key_PageUp);
        QVERIFY(s.document().ink().isEmpty());
        s.lesson().showSlide(3);
        QCOMPARE(s.document().ink().size(), 1);
        const auto lastPages = [](const Lesson& lesson) {
            const Sheets sheets = *planLessonExport({{}, {lesson.slides[3]}}, {.size = QSize(320, 180)});
            return sheets.image(sheets.at(0));
        };
        const QImage exported = lastPages(s.lesson().lesson());
        QCOMPARE(lastPages(*parseLesson(toJson(s.lesson().lesson()))), exported);
        s.trigger("erase-all-ink");
        QVERIFY(!s.lesson().hasInkOnAnyPage());
        QVERIFY(lastPages(s.lesson().lesson()) != exported);
        s.trigger("undo-ink");
        QCOMPARE(s.document().ink().size(), 1);
    }

    void aDetourComesBackToTheSameBeat() {
        const Session s;
        present(s, everyFieldLesson());
        s.key(Qt::Key_G);
        auto* overview = s.find<QListWidget>("overview");
        QTest::mouseClick(overview->viewport(), Qt::LeftButton, {},
                          overview->visualItemRect(overview->item(1)).center());
        QVERIFY(s.lesson().slideIndex() == 1);
        QVERIFY(!s.isShown("overview"));
        s.key(Qt::Key_PageDown);
        const LessonPosition left = s.lesson().position();
        s.key(Qt::Key_O);
        QVERIFY(!s.workspace->lesson());
        QVERIFY(s.isShown("editor"));
        QVERIFY(s.step() == 3);
        s.setText("9\n0\n");
        s.press("resume");
        QVERIFY(s.window->isPresenting());
        QVERIFY(s.lesson().position() == left);
        QVERIFY(!s.document().isModified());
    }
};

const RegisteredTest<PresentingTest> presentingTest;
#include "presenting_test.moc"
