#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/document/line_notes.h"
#include "ui/lesson/lesson_file.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QThreadPool>

using namespace stepboard;
using namespace stepboard::testing;

class TeachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAnswerIsOneKeyOrClickAway() {
        const Session s;
        s.open(std::string(snakeSample1) + "Output/9/");
        const auto tells = [&] { return s.document().scene()->showsAnswer(s.document().view()); };
        const auto notes = [&] { return s.find<QLabel>("notes")->text(); };
        QVERIFY(!tells());
        QVERIFY(!notes().contains("matches"));
        s.key(Qt::Key_A);
        QVERIFY(tells());
        QVERIFY(notes().contains("9, matches"));
        QVERIFY(s.step() == 0);
        QTest::mouseClick(&s.figure(), Qt::LeftButton, {}, {s.figure().width() - 60, 34});
        QVERIFY(!tells());
        s.key(Qt::Key_End);
        QVERIFY(tells());
        s.trigger("predict-tool");
        s.key(Qt::Key_A);
        QVERIFY(!tells());
    }

    void theFigureGetsHalfOfASmallWindow() {
        const Session s;
        s.window->resize(1024, 768);
        const auto width = [&] {
            QTest::qWait(20);
            return s.figure().width();
        };
        for (const QString language : {"ko", "en"}) {
            Appearance::instance().chooseLanguage(language);
            for (const char* input : {snakeSample1, coinSample, cardSample1}) {
                s.open(input);
                QCOMPARE_GE(width(), 512);
                s.trigger("close");
            }
        }
        s.press("card/lesson");
        QCOMPARE_GE(width(), 512);
    }

    void aPlayedCoinTurnsUnlessMotionIsReduced() {
        const Session s;
        s.open(coinSample);
        for (const bool reduced : {true, false}) {
            Appearance::instance().setReducesMotion(reduced);
            s.trigger("play-tool");
            s.viewer().game()->play(0);
            const auto hasLanded = [&] {
                return allTextOn(s.document().scene(), {}).contains("1 now, 5 at best");
            };
            QCOMPARE(hasLanded(), reduced);
            QTRY_VERIFY(hasLanded());
            s.trigger("play-tool");
        }
    }

    void predictAndPlayFitThePictureOnShow() {
        const Session s;
        s.open(cardSample1);
        s.press("algorithm=forward");
        s.trigger("play-tool");
        QVERIFY(s.document().scene()->listing(s.document().view()).fullSource().contains("dp[i][j]"));
        s.trigger("play-tool");
        s.press("figure=tree");
        s.trigger("predict-tool");
        QCOMPARE(s.viewer().activity().quiz()->kind(), "calls");
        s.find<QComboBox>("question-kind")->showPopup();
        s.trigger("escape");
        QVERIFY(s.document().view().concealed);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void snakeQuestionsAreJudged() {
        const Session s;
        s.open(snakeSample1);
        s.trigger("predict-tool");
        s.click({1, 4});
        QVERIFY(s.caption().startsWith("Correct! Second 3"));
        s.choose("question-kind", 2);
        QTest::keyClicks(&s.figure(), "8");
        s.key(Qt::Key_Return);
        QVERIFY(s.caption().startsWith("Incorrect. Second 9"));
        QCOMPARE(s.find<QLabel>("tally")->text(), "1 of 2 correct");
    }

    void coinQuestionsAreJudged() {
        const Session s;
        s.open("1/1/0 1");
        s.trigger("predict-tool");
        s.press("option-1");
        QVERIFY(s.caption().startsWith("Incorrect. (0, 1) is possible"));
        s.choose("question-kind", 1);
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
            s.click(cell);
        }
        s.press("check");
        QVERIFY(s.caption().startsWith("Correct! 4 of the 4"));
    }

    void aRegionIsShadedByDragging() {
        const Session s;
        s.open("2/1/0 1");
        s.trigger("predict-tool");
        s.choose("question-kind", 1);
        QCoreApplication::processEvents();
        QTest::mousePress(&s.figure(), Qt::LeftButton, {}, s.figure().positionOf({0, 0}).toPoint());
        QTest::mouseMove(&s.figure(), s.figure().positionOf({0, 1}).toPoint());
        QTest::mouseRelease(&s.figure(), Qt::LeftButton, {}, s.figure().positionOf({0, 1}).toPoint());
        QVERIFY((s.document().view().cellMarkers == std::vector<CellMarker>{{{0, 0}}, {{0, 1}}}));
    }

    void everyBestCardMoveCountsAsRight() {
        const Session s;
        s.open(cardSample1);
        s.click({0, 0});
        s.trigger("predict-tool");
        // Discarding the left card and taking the right one both lead to 7.
        for (int move = 0; move < 3; ++move) {
            s.choose("question-kind", 2);
            s.press(QString("option-%1").arg(move));
            QCOMPARE(s.caption().startsWith("Correct!"), move != 1);
        }
    }

    void predictLeaksNothing() {
        const Session s;
        s.open(std::string(snakeSample3) + "answer: 13/", "snake.txt");
        s.trigger("predict-tool");
        s.key(Qt::Key_End);
        QCOMPARE(s.step(), 0);
        QVERIFY(!s.document().scene()->effectiveBanner(s.document().view()));
        QCOMPARE(s.find<QLabel>("notes")->text(),
                 "The input is locked while a question is open. Esc ends the question.");
        QVERIFY(!s.find<QPlainTextEdit>("editor")->toPlainText().contains("answer"));
        QCOMPARE(s.figure().tooltipAt(s.figure().positionOf({1, 8})), "Row 1, column 8");
        QCOMPARE(s.figure().tooltipAt(s.figure().positionOf({1, 5})), "Row 1, column 5\nAn apple");
        QCOMPARE(s.find<QTableView>("list")->model()->index(3, 1).data().toString(), "");
        const QImage timeline = s.find("scrubber")->grab().toImage();

        s.open(coinSample, "coin.txt");
        s.trigger("predict-tool");
        QCOMPARE(noteForLine(s.document(), 3), "");
        QVERIFY(s.document().scene()->panels(s.document().view()).empty());
        QVERIFY(!s.isShown("dongsu-margin"));
        QVERIFY(!s.document().scene()->listing(s.document().view()).fullSource().contains("<= 2"));
        QVERIFY(!s.figure().tooltipAt(s.figure().positionOf({1, 5})).contains("possible"));
        QCOMPARE(s.find("scrubber")->grab().toImage().copy(0, 0, 300, 62), timeline.copy(0, 0, 300, 62));

        s.open(cardSample1, "card.txt");
        s.trigger("predict-tool");
        QVERIFY(s.figure().tooltipAt(s.figure().positionOf({0, 0})).startsWith("dp[0][0]\n"));
        s.key(Qt::Key_Escape);
        QVERIFY(!s.document().view().concealed);
        QVERIFY(s.isShown("notes"));
    }

    void aSteeredSnakeBecomesAnInput() {
        const Session s;
        s.open("3/1/2 2/1/9 D");
        s.trigger("play-tool");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Up, Qt::Key_Backspace, Qt::Key_Down,
                                  Qt::Key_Left, Qt::Key_Left}) {
            s.key(key);
        }
        QCOMPARE(s.headline(), "Ends at second 4");
        s.press("play-open");
        QCOMPARE(s.text(), bytesOf("3/1/2 2/2/1 D/2 D/"));
    }

    void tossesStopEarlyAndCardsNameTheFirstLoss() {
        const Session s;
        s.open("2/1/0 2", "coin.txt");
        s.trigger("play-tool");
        QTest::keyClicks(&s.figure(), "thth");
        QCOMPARE(s.headline(), "Stopped at (0, 1)");
        s.open(cardSample1, "card.txt");
        s.trigger("play-tool");
        s.key(Qt::Key_F5);
        s.key(Qt::Key_B);
        QVERIFY(s.workspace->presentation().switchesFor(s.document()).blank);
        s.key(Qt::Key_F5);
        QTest::keyClicks(&s.figure(), "33231");
        QVERIFY2(s.caption().startsWith("This game scores 3 of 7. Move 2 was the first"),
                 qPrintable(s.caption()));
        s.key(Qt::Key_Escape);
        QCOMPARE(s.headline(), "Best score 7");
    }

    void aLessonIsBuiltReorderedAndSaved() {
        const Session s;
        s.open(snakeSample1, "snake.txt");
        s.key(Qt::Key_End);
        s.triggerAndWait("add-slide");
        s.open(cardSample1, "card.txt");
        s.trigger("predict-tool");
        s.triggerAndWait("add-slide");
        s.workspace->activate(s.workspace->documents().at(1));
        QTest::keyClicks(s.find<QLineEdit>("slide-title"), "<i>cards</i>");
        s.trigger("slide-earlier");
        s.find("slide-title")->setFocus();
        s.trigger("slide-remove");
        s.key(Qt::Key_Z, Qt::ControlModifier);
        Session::answerNextFileDialog("Week 1.2");
        s.triggerAndWait("save");
        const Lesson saved = *loadLesson(s.folder.filePath("Week 1.2.stepboard"));
        QCOMPARE(saved.slides.at(0).title.get(), "<i>cards</i>");
        QCOMPARE(saved.slides.at(0).question, "reads");
        QCOMPARE(*saved.slides.at(1).view.step, 9);
    }

    void aLargeLessonOpensWithoutHoldingUpTheWindow() {
        const Session s;
        const ProblemUi& coin = *findProblemUi("coin");
        const Slide slide{.problem = &coin,
                          .input = std::make_shared<const std::string>(
                              coin.engine().write(generated(coin.engine(), "max", 1000)))};
        const QString path = s.writeFile("large.stepboard", toJson(Lesson{{}, {slide}}));
        s.workspace->open(path);
        s.workspace->open(path);
        QVERIFY(s.document().isLoading());
        QTRY_VERIFY_WITH_TIMEOUT(s.workspace->scene(), 120'000);
        QVERIFY(s.headline().endsWith("of 100,000 possible"));
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(s.workspace->documents().size(), 1);
    }
};

const RegisteredTest<TeachingTest> teachingTest;
#include "teaching_test.moc"
