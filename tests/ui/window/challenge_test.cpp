#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/lesson/lesson_sheets.h"

using namespace stepboard;
using namespace stepboard::testing;

class ChallengeTest : public QObject {
    Q_OBJECT

    static Lesson lessonOn(const QString& problem, const std::string& slashed, const QString& mistake) {
        return {{},
                {Slide{.problem = findProblemUi(problem),
                       .input = std::make_shared<const std::string>(lines(slashed)),
                       .challenge = mistake},
                 Slide{}}};
    }

    static void type(const Session& s, const QString& field, const QString& text) {
        auto* edit = s.find<QLineEdit>(field);
        edit->setFocus();
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    /// Enters an input and its answer, checks them, and returns what the page says of that.
    static QString submit(const Session& s, const QString& input, const QString& answer) {
        if (s.isShown("challenge-again")) {
            s.press("challenge-again");
        }
        type(s, "challenge-input", input);
        type(s, "challenge-answer", answer);
        s.key(Qt::Key_Return);
        return s.document().view().notice;
    }

private Q_SLOTS:
    void everyMistakeOnOfferIsExposedByASmallInput() {
        for (const ProblemUi* problem : problemUis()) {
            QCOMPARE_GE(challengesOf(*problem).size(), 5);
            for (const QString& mistake : challengesOf(*problem)) {
                const AnyInput input = smallestExposingInput(*problem, mistake);
                QCOMPARE_LE(challengeSizeOf(*problem, input), 50);
                Challenge::Attempt attempt{mistake, onOneLine(problem->engine().write(input)),
                                           answerOnOneLine(problem->engine().answer(input))};
                Challenge challenge(*problem, attempt.input, attempt, {});
                const QString name = problem->mistakeText(mistake.toStdString()).name;
                QVERIFY(!allTextOn(challenge.scene(), challenge.ownView()).contains(name));
                challenge.check();
                QVERIFY2(challenge.ownView().notice.contains(name), qPrintable(challenge.ownView().notice));
                QCOMPARE(toText(challenge.scene()->mistake()), mistake);
                QCOMPARE(attempt.bestSize, challengeSizeOf(*problem, input));
            }
        }
    }

    void noTwoProgramsOnOfferLookTheSameOrMarkTheirMistake() {
        for (const ProblemUi* problem : problemUis()) {
            for (const Option& language : codeLanguages()) {
                QSet<QString> excerpts;
                for (const QString& mistake : challengesOf(*problem)) {
                    const auto shown =
                        problem->faultyListing(mistake.toStdString(), language.id).shownLines();
                    QVERIFY(std::ranges::none_of(shown, &Listing::Line::differs));
                    excerpts << mapToList<QStringList>(shown, &Listing::Line::text).join('\n');
                }
                QCOMPARE(excerpts.size(), challengesOf(*problem).size());
            }
        }
    }

    void theAnswerAndTheInputAreJudgedApartAndTheSmallestCounts() {
        const Session s;
        present(s, lessonOn("card", cardSample1, "less-or-equal"));
        QVERIFY(allTextOn(s.figure()).contains("<="));
        QCOMPARE(submit(s, "1 / 5 / 3", "3"),
                 "Correct: the answer is 3. The program gets this input right, so try another.");
        QVERIFY(
            submit(s, "1 / 2 / 2", "2")
                .startsWith("Incorrect: the answer is 0. The program prints 2, so this input breaks it."));
        QCOMPARE(s.find<QLabel>("challenge-best")->text(), "");
        QVERIFY(submit(s, "1 4 4", " 0 ")
                    .endsWith("Its size is 9, the sum of its numbers. Stepboard's own input has size 3."));
        QVERIFY(allTextOn(s.figure()).contains("With the mistake"));
        submit(s, "1/7/7", "0");
        QCOMPARE(s.find<QLabel>("challenge-best")->text(), "Best size: 9");

        s.key(Qt::Key_PageDown);
        QCOMPARE(s.lesson().slideIndex(), 1);
        s.lesson().showSlide(0);
        QCOMPARE(s.find<QLineEdit>("challenge-input")->text(), "1/7/7");
        QVERIFY(!s.document().isModified());
    }

    void aBadAttemptSaysWhyAndRevealsNothing() {
        const Session s;
        present(s, lessonOn("coin", coinSample, "both-margin-1"));
        QCOMPARE(submit(s, "2 / 1 / 2 0", ","), "First say what the right answer is.");
        QVERIFY(submit(s, "2 / 1 / 3 0", "1").startsWith("Line 3"));
        QVERIFY(submit(s, "2000 / 1 / 2 0", "1").contains("1,000"));
        QVERIFY(submit(s, QString("2 / 1 / 2 0").leftJustified(500), "1").contains("too long"));
        QVERIFY(s.document().view().concealed);
        QVERIFY(submit(s, "2 / 2 / 1 1 / 2 0", "1, 1").contains("The program prints 1 0"));
        QVERIFY(allTextOn(s.figure()).contains("(M, N) = (2, 0)"));
    }

    void aCoinMistakeStopsTheSameTossesTooEarlyOrTooLate_data() {
        QTest::addColumn<QString>("mistake");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QStringList>("texts");
        QTest::newRow("too early") << "both-margin-1"
                                   << "2 / 1 / 2 0"
                                   << QStringList{"ended at (2, 0): answer 1", "ended at (1, 0): answer 0",
                                                  "Dongsu has 0 with 1 toss left"};
        QTest::newRow("too late") << "both-margin-2"
                                  << "2 / 1 / 0 2"
                                  << QStringList{"ended at (0, 1): answer 0", "ended at (0, 2): answer 1",
                                                 "and so accepts (0, 2)"};
        QTest::newRow("before any toss")
            << "no-margin"
            << "1 / 1 / 1 0" << QStringList{"ended at (1, 0): answer 1", "ended at (0, 0): answer 0"};
    }
    void aCoinMistakeStopsTheSameTossesTooEarlyOrTooLate() {
        QFETCH(QString, mistake);
        QFETCH(QString, input);
        QFETCH(QStringList, texts);
        const Session s;
        present(s, lessonOn("coin", coinSample, mistake));
        submit(s, input, "1");
        const QString shown = allTextOn(s.figure()).simplified();
        for (const QString& text : texts) {
            QVERIFY2(shown.contains(text), qPrintable(shown));
        }
    }

    void aSnakeIsMadeOnThePictureAndBothRunsPlay() {
        const Session s;
        present(s, lessonOn("snake", "2/0/1/1 D", "tail-first"));
        Appearance::instance().setReducesMotion(false);
        for (const Cell apple : {Cell{1, 2}, Cell{2, 2}, Cell{2, 1}}) {
            s.click(apple);
        }
        for (const char* button : {"edit-2", "edit-2", "edit-1", "edit-4"}) {
            s.press(button);
        }
        QCOMPARE(s.find<QLineEdit>("challenge-input")->text(),
                 "2 / 3 / 1 2 / 2 2 / 2 1 / 3 / 1 D / 2 D / 3 D");
        type(s, "challenge-answer", "4");
        s.press("check");
        QVERIFY(s.viewer().player().isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(allTextOn(s.figure()).contains("ended: answer 5"), 60'000);
        QVERIFY(allTextOn(s.figure()).contains("ended: answer 4"));
        QCOMPARE(s.text(), bytesOf("2/0/1/1 D"));
    }

    void onItsOwnItLeavesTheInputAndTheViewAsTheyWere() {
        const Session s;
        s.open(snakeSample3);
        s.viewer().player().seek(4);
        const ViewState before = s.document().view();
        s.trigger("challenge-tool");
        QVERIFY(!s.isShown("editor"));
        const std::string first = s.document().view().hiddenMistake;
        s.press("challenge-next");
        QVERIFY(s.document().view().hiddenMistake != first);
        s.click({5, 5});
        s.press("reveal");
        QVERIFY(s.document().view().notice.contains("The mistake: "));
        s.key(Qt::Key_Escape);
        QVERIFY(s.document().view() == before);
        QCOMPARE(s.text(), bytesOf(snakeSample3));
        QVERIFY(s.isShown("editor"));
    }

    void itIsStoredOnASlideAndExportedWithAnAnswer() {
        const Session s;
        const QByteArray json = toJson(lessonOn("coin", coinSample, "no-margin"));
        const Lesson lesson = *loadLesson(s.writeFile("a.stepboard", json));
        QCOMPARE(lesson.slides[0].challenge, "no-margin");
        const Sheets sheets = *planLessonExport(lesson, {});
        QCOMPARE(sheets.count, 3);
        QCOMPARE(sheets.at(0).view.hiddenMistake, "no-margin");
        QVERIFY(sheets.at(1).view.notice.contains("There is no margin at all"));
        const Outcome<Lesson> unknown =
            loadLesson(s.writeFile("b.stepboard", QByteArray(json).replace("no-margin", "greedy")));
        QVERIFY(unknown.error().message.contains("both-margin-1|"));
    }
};

const RegisteredTest<ChallengeTest> challengeTest;
#include "challenge_test.moc"
