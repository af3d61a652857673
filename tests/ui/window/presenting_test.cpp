#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/lesson/lesson_sheets.h"

#include <QListWidget>
#include <QMenuBar>

using namespace stepboard;
using namespace stepboard::testing;

class PresentingTest : public QObject {
    Q_OBJECT

    static QColor colourAt(const Session& s, QPointF position) {
        return s.figure().grab().toImage().pixelColor(qFloor(position.x()), qFloor(position.y()));
    }

    static void clickOnVote(const Session& s, Pick::Part part, int option) {
        constexpr int stride = 12;
        for (int y = 0; y < s.figure().height(); y += stride) {
            for (int x = 0; x < s.figure().width(); x += stride) {
                if (const Pick pick = s.figure().pickAt(QPoint(x, y));
                    pick.part == part && pick.cell.row == option) {
                    QTest::mouseClick(&s.figure(), Qt::LeftButton, {}, {x, y});
                    return;
                }
            }
        }
        QFAIL("the option is not on the page");
    }

    /// Returns the texts of the page that are cut short or run past its foot, and the titles of the panels
    /// that did not fit.
    static QStringList faultsOfTextOn(const FigureView& figure, const Scene* scene) {
        std::vector<DrawnText> texts;
        QImage image(figure.pageSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        render(painter, image.size(), *figure.page(), figure.shownView(), lightTheme(),
               {.scale = figure.scale(), .textOptions = {metrics::labelSize, &texts}});
        QStringList missing;
        if (const ViewState view = figure.shownView(); scene && view.parts.code) {
            missing = mapToList<QStringList>(visiblePanels(*scene, view), &Panel::title);
            missing.removeIf(
                [&](const QString& title) { return std::ranges::count(texts, title, &DrawnText::text) > 0; });
        }
        std::erase_if(texts, [&](const DrawnText& text) {
            return !text.isElided && text.bounds.bottom() <= image.height();
        });
        return mapToList<QStringList>(texts, &DrawnText::text) + missing;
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

    void noControlCoversASlideAndTheStripStaysInPlace_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::newRow("1024×768") << QSize(1024, 768) << "ko";
        QTest::newRow("1366×768") << QSize(1366, 768) << "en";
        QTest::newRow("1920×1080") << QSize(1920, 1080) << "ko";
    }

    void noControlCoversASlideAndTheStripStaysInPlace() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        const Session s;
        Appearance::instance().chooseLanguage(language);
        settle();
        for (const ProblemUi* problem : problemUis()) {
            present(s, *loadLesson(problem->lessonPath()));
            s.window->resize(size);
            const auto placeOf = [&](const QWidget* widget) {
                return QRect(widget->mapTo(s.window.get(), QPoint()), widget->size());
            };
            const QRect forward = placeOf(s.find("strip-advance"));
            QCOMPARE(forward.bottom() + 1, size.height());
            for (; !s.lesson().isAtEnd(); s.key(Qt::Key_PageDown)) {
                settle();
                QCOMPARE(placeOf(s.find("strip-advance")), forward);
                for (const QWidget* widget : s.window->findChildren<QWidget*>()) {
                    const bool isControl = widget->inherits("QAbstractButton") ||
                                           widget->inherits("QLabel") || widget->inherits("QLineEdit") ||
                                           widget->objectName().startsWith("strip");
                    const bool covers =
                        isControl && widget->isVisible() && placeOf(widget).intersects(placeOf(&s.figure()));
                    QVERIFY2(!covers,
                             qPrintable(widget->objectName() + " covers slide " + s.lesson().pageNumber()));
                }
                QCOMPARE(faultsOfTextOn(s.figure(), s.document().scene().get()), QStringList());
            }
            s.trigger("close");
        }
    }

    void aFingerTurnsThePageAndTheStripOffersOnlyWhatApplies() {
        const Session s;
        present(s, everyFieldLesson());
        QPointingDevice* screen = QTest::createTouchDevice();
        QTest::touchEvent(s.window->windowHandle(), screen).press(0, {400, 300});
        QTest::touchEvent(s.window->windowHandle(), screen).release(0, {400, 300});
        QTRY_COMPARE(s.lesson().position().stage.textStop, 2);
        s.press("strip-retreat");
        QCOMPARE(s.lesson().position().stage.textStop, 1);
        QVERIFY(!s.isShown("strip-play-pause"));
        QVERIFY(!s.isShown("strip-undo-ink"));
        s.lesson().showSlide(1);
        QVERIFY(s.isShown("strip-play-pause"));
        s.press("strip-end-presentation");
        QVERIFY(!s.isShown("strip"));
        QCOMPARE(s.window->centralWidget()->contentsMargins(), QMargins());
    }

    void aBlankPageTakesInkInThreeColoursAndIsKept() {
        const Session s;
        present(s, everyFieldLesson());
        s.press("strip-blank-page");
        drag(s.figure(), {100, 100}, {300, 100});
        s.press("strip-pen-blue");
        drag(s.figure(), {100, 200}, {300, 200});
        s.press("strip-pen-black");
        drag(s.figure(), {100, 300}, {300, 300});
        QCOMPARE(colourAt(s, {200, 100}), lightTheme().purple);
        QCOMPARE(colourAt(s, {200, 200}), lightTheme().blue.full);
        QCOMPARE(colourAt(s, {200, 300}), lightTheme().foreground);
        QVERIFY(s.isShown("strip-eraser"));
        const Lesson saved = *parseLesson(toJson(s.lesson().lesson()));
        QCOMPARE(saved.slides[1].ink.size(), 3);
        QCOMPARE(saved.slides[1].ink[1].colour, InkStroke::Colour::Blue);
    }

    void theLastSlideLeadsToAClosingScreen() {
        const Session s;
        present(s, {{}, {everyFieldLesson().slides[0]}});
        for (int press = 0; press < 10; ++press) {
            s.key(Qt::Key_PageDown);
        }
        QCOMPARE(allTextOn(s.figure()), "\nThe end\n");
        s.key(Qt::Key_PageUp);
        QVERIFY(allTextOn(s.figure()).contains("Words alone"));
        s.key(Qt::Key_PageDown);
        s.key(Qt::Key_Escape);
        QVERIFY(!s.window->isPresenting());
    }

    void outsidePresentAClickAnswersAndSaysWhy() {
        const Session s;
        Slide slide = Slide{.vote = Poll::blank()}.withSampleOf(findProblemUi("snake"));
        slide.vote->options[0].set("Yes");
        slide.vote->correctOption = 1;
        slide.vote->explanation.set("The tail moves last.");
        s.workspace->addLesson({{}, {slide}});
        settle();
        QVERIFY(!allTextOn(s.figure()).contains("The tail moves last."));
        clickOnVote(s, Pick::Part::VoteOption, 0);
        s.viewer().player().setSpeed(Player::speeds.back());
        QTRY_VERIFY(!s.viewer().player().isPlaying());
        QVERIFY(allTextOn(s.figure()).contains("The tail moves last."));
        QCOMPARE(s.viewer().activity().ballot()->answer, 0);
        QVERIFY(s.viewer().activity().ballot()->votes.empty());
        QVERIFY(!s.document().isModified());
        clickOnVote(s, Pick::Part::VoteOption, 0);
        QVERIFY(!allTextOn(s.figure()).contains("The tail moves last."));
        QVERIFY(!s.document().isModified());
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
        for (int hand = 0; hand < 6; ++hand) {
            clickOnVote(s, Pick::Part::VoteOption, 0);
        }
        clickOnVote(s, Pick::Part::VoteMinus, 0);
        QVERIFY2(allTextOn(s.figure()).contains("\n7\n6\n2\nEight\n2\n"), qPrintable(allTextOn(s.figure())));
        s.viewer().player().setSpeed(4);
        s.key(Qt::Key_PageDown);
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
            return colourAt(s, s.figure().positionOf(cell)) == lightTheme().purple;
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
