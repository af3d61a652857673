#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/export/office/presentation.h"
#include "ui/figure/markdown.h"
#include "ui/lesson/handout.h"
#include "ui/lesson/slide_sheet.h"
#include "ui/scene/page.h"

#include <QBuffer>
#include <QStringEncoder>
#include <QXmlStreamReader>

using namespace stepboard;
using namespace stepboard::testing;

class SlidesTest : public QObject {
    Q_OBJECT

    static QString textOf(const Sheet& sheet) {
        QString words;
        for (const DrawnText& text : textsOn(*sheet.figure, sheet.view)) {
            words += text.text + ' ';
        }
        return words;
    }

private Q_SLOTS:
    void aPictureStandsBesideItsWordsOnAWideSlide() {
        const std::vector<TextBlock> blocks =
            parseMarkdown("- one\n- two\n\n![](green)", everyFieldLesson().slides[0].pictures);
        const TextLayout wide = layOutText(blocks, {1176, 556}, 34);
        QCOMPARE_GT(wide.blocks.at(2).rect.left(), wide.blocks.at(0).rect.right());
        const TextLayout narrow = layOutText(blocks, {505, 556}, 34);
        QCOMPARE_GT(narrow.blocks.at(2).rect.top(), narrow.blocks.at(1).rect.bottom());
    }

    void aHandoutHasEachSlideOnceAndNotesOnlyIfAsked() {
        Slide slide =
            Slide{.vote = Poll{std::vector<LocalizedText>(2), 0}}.withSampleOf(findProblemUi("snake"));
        slide.endStep = 4;
        slide.title.set("Title");
        slide.speakerNotes.set("Secret");
        const Lesson lesson{{}, std::vector(7, slide)};
        const Sheets handout = *planHandout(lesson, {.size = a4Size}, HandoutKind::ForStudents);
        QCOMPARE(handout.count, 2);
        QVERIFY(handout.isA4);
        QCOMPARE(textOf(handout.at(0)).count("Title"), 6);
        QVERIFY(textOf(handout.at(1)).contains("Slide 7") && !textOf(handout.at(1)).contains("Secret"));
        const Sheets notes = *planHandout(lesson, {}, HandoutKind::WithNotes);
        QCOMPARE(notes.count, 7);
        QVERIFY(textOf(notes.at(6)).contains("Secret"));
    }

    void theItemsOfAListLineUpBesideFullSizeNumbers() {
        std::map<QString, DrawnText> drawn;
        for (const DrawnText& text : textsOn(*makePage("Title", "9. a\n10. b\n100. c\n\ntext\n\n1. d"), {})) {
            drawn[text.text] = text;
        }
        QCOMPARE(drawn.at("10.").size, drawn.at("9.").size);
        QCOMPARE(drawn.at("100.").size, drawn.at("9.").size);
        QCOMPARE(drawn.at("b").bounds.left(), drawn.at("a").bounds.left());
        QCOMPARE(drawn.at("c").bounds.left(), drawn.at("a").bounds.left());
        QCOMPARE_LT(drawn.at("d").bounds.left(), drawn.at("a").bounds.left());
    }

    void wordsThatDoNotFitGoOnToAnotherPage_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("byItem");
        const auto numbered = [](const QString& pattern) {
            QString all;
            for (int number = 1; number <= 400; ++number) {
                all += fill(pattern, number);
            }
            return all;
        };
        QTest::newRow("items") << numbered("- w%1x\n") << false;
        QTest::newRow("revealed items") << numbered("- w%1x\n") << true;
        QTest::newRow("numbers") << numbered("%1. w%1x\n") << false;
        QTest::newRow("code") << "```\n" + numbered("w%1x\n") + "```" << false;
        QTest::newRow("one line of code")
            << "```\n" + numbered("w%1x and the words between ") + "\n```" << false;
        QTest::newRow("table") << "| a | b |\n|-|-|\n" + numbered("| w%1x | 1 |\n") << false;
        QTest::newRow("one paragraph") << numbered("w%1x and the words between ") << false;
    }

    void wordsThatDoNotFitGoOnToAnotherPage() {
        QFETCH(QString, words);
        QFETCH(bool, byItem);
        for (Slide slide : {Slide{}, Slide{.problem = findProblemUi("card"),
                                     .input = std::make_shared<const std::string>(lines(cardSample1))}}) {
            slide.bodyText.set(words);
            slide.revealsByItem = byItem;
            const Sheets sheets = *planLessonExport({{}, {slide}}, {});
            QCOMPARE_GT(sheets.count, 1);
            const QSizeF area = slide.problem ? QSizeF(505, 560) : QSizeF(1176, 560);
            QString shown;
            for (int page = 0; page < sheets.count; ++page) {
                shown += textOf(sheets.at(page));
                QCOMPARE(sheets.at(page).slideParts.pageText.sideText->text()->layoutIn(area)->size, 20);
            }
            QVERIFY(!shown.remove(' ').contains("…"));
            for (int number = 1; number <= 400; ++number) {
                QCOMPARE(shown.count(fill("w%1x", number)), 1);
            }
        }
    }

    void aPictureThatCannotBeShownIsAnErrorThatNamesIt() {
        QBuffer wide;
        QImage image(4097, 2, QImage::Format_RGB32);
        image.fill(Qt::green);
        QVERIFY(image.save(&wide, "png"));
        Slide slide{.pictures = {{"wide", wide.data()}, {"junk", "no picture"}}};
        for (const QString name : {"wide", "junk", "absent"}) {
            slide.bodyText.set("![](" + name + ')');
            const QString error = planLessonExport({{}, {Slide{}, slide}}, {}).error().message;
            QVERIFY2(error.startsWith("slide 2: the picture “" + name + "” cannot be shown"),
                     qPrintable(error));
        }
    }

    void halfACharacterLeavesPowerPointWellFormed() {
        const Lesson lesson = *parseLesson(
            "{\"format\": \"stepboard-lesson\", \"version\": 2, \"slides\": "
            "[{\"title\": \"a\\ud83d b\", \"words\": \"a\\ud83d b\", \"speakerNotes\": \"\\udc00\"}]}");
        int parts = 0;
        office::writePresentation(*planLessonExport(lesson, {}, Format::Use::Slides),
                                  [&](const QString& name, const QByteArray& bytes) {
                                      QXmlStreamReader xml(bytes);
                                      while (!xml.atEnd()) {
                                          xml.readNext();
                                      }
                                      QVERIFY2(!xml.hasError(), qPrintable(name));
                                      parts += bytes.contains("a\uFFFD b") ? 1 : 0;
                                  },
                                  {});
        QCOMPARE(parts, 1);
    }

    void aLessonInUtf16Opens() {
        const QByteArray json = contentsOf(RELEASE_2 "/every-field.stepboard");
        QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QByteArray wide = encoder(QString(json));
        QCOMPARE(toJson(*loadLesson("a.stepboard", wide)), toJson(*parseLesson(json)));
    }

    void aNoteIsStillPlainText() {
        const Sheets sheets = *planLessonExport({{}, {everyFieldLesson().slides[1]}}, {});
        QVERIFY(textOf(sheets.at(0)).contains("<b>plain</b> **text**"));
    }

    void aBadFieldIsNamed_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        QTest::newRow("one option") << QByteArray(R"("vote": {"options": ["a"]})")
                                    << "“options”: expected two to five options";
        QTest::newRow("right") << QByteArray(R"("vote": {"options": ["a", "b"], "right": 3})")
                               << "“right”: expected a whole number from 1 to 2, but found “3”";
        QTest::newRow("ink") << QByteArray(R"("ink": [{"tip": "pen", "on": "page", "points": "1,nan"}])")
                             << "“points”: expected x,y, but found “1,nan”";
        QTest::newRow("picture") << QByteArray(R"("pictures": {"p": "/etc/p.png"})")
                                 << "“p”: expected a PNG or JPEG file in Base64";
        QTest::newRow("stride") << QByteArray(R"("problem": "coin", "stride": 0)")
                                << "“stride”: expected a whole number from 1";
        QTest::newRow("control") << QByteArray(R"("problem": "snake", "controls": ["overlay"])")
                                 << "“controls”: expected rule";
        QTest::newRow("no problem") << QByteArray(R"("input": ["1"])")
                                    << "“problem”: expected snake|coin|card, but it is missing";
    }

    void aBadFieldIsNamed() {
        QFETCH(QByteArray, fields);
        QFETCH(QString, message);
        const Outcome<Lesson> lesson =
            parseLesson(R"({"format": "stepboard-lesson", "version": 2, "slides": [{)" + fields + "}]}");
        QVERIFY(!lesson);
        QVERIFY2(lesson.error().message.contains("slide 1 is damaged: " + message),
                 qPrintable(lesson.error().message));
    }

    void aRangeGivesAPageForEachStopOrItsKeyMoments() {
        const auto stepsOf = [](const Slide& slide, std::optional<int> most) {
            const Sheets sheets = *planLessonExport({{}, {slide}}, {.maxFrames = most});
            std::vector<Step> steps(sheets.count);
            for (int page = 0; page < sheets.count; ++page) {
                steps[page] = sheets.at(page).view.position.step;
            }
            return steps;
        };
        QCOMPARE(stepsOf(everyFieldLesson().slides[1], {}), (std::vector<Step>{1, 3, 5, 6}));
        QCOMPARE(stepsOf(everyFieldLesson().slides[2], {}), (std::vector<Step>{0, 1, 2, 8}));
        const Slide whole{.problem = findProblemUi("snake"),
                          .input = std::make_shared<const std::string>(lines(snakeSample1)),
                          .endStep = 9};
        QCOMPARE(stepsOf(whole, 4), (std::vector<Step>{0, 3, 5, 9}));
    }

    void everyReadyMadeLessonFillsAPeriodInBothLanguages() {
        static const QRegularExpression instruction(R"(\b(click|press|tap)\b|누르|클릭)",
                                                    QRegularExpression::CaseInsensitiveOption);
        for (const ProblemUi* problem : problemUis()) {
            const Lesson lesson = *loadLesson(problem->lessonPath());
            int minutes = 0;
            for (const Slide& slide : lesson.slides) {
                minutes += slide.minutes;
                QVERIFY(!slide.hasOwnVote() || !slide.vote->explanation.get().isEmpty());
                QCOMPARE(slide.speakerNotes.byLanguage().keys(), languageCodes());
                QCOMPARE(parseMarkdown(slide.bodyText.byLanguage()["ko"]).size(),
                         parseMarkdown(slide.bodyText.byLanguage()["en"]).size());
                if (slide.endStep) {
                    const ScenePtr scene = stepboard::sceneOf(slide, *slide.readInput(), {});
                    QCOMPARE_LE(*slide.endStep, scene->track(*slide.view.resolve(*scene)).length);
                }
            }
            QCOMPARE(minutes, 50);
            QVERIFY(lesson.slides.front().isCover);
            QVERIFY(lesson.slides.back().bodyText.get().contains("Solve It Yourself"));
            QCOMPARE(std::ranges::count(lesson.slides, QString(), &Slide::challenge) + 1,
                     countOf(lesson.slides));
            for (const QString& language : languageCodes()) {
                const LanguageScope scope(language);
                const Sheets sheets = *planLessonExport(lesson, {.language = language});
                for (int page = 0; page < sheets.count; ++page) {
                    const QString words = textOf(sheets.at(page));
                    QVERIFY2(!words.contains(instruction), qPrintable(words));
                    QVERIFY2(!words.contains("**"), qPrintable(words));
                }
            }
        }
    }

    void theFirstExampleIsNoDispute() {
        for (const ProblemUi* problem : problemUis()) {
            QVERIFY(!firstExample(*problem)->effectiveBanner({}));
        }
    }
};

const RegisteredTest<SlidesTest> slidesTest;
#include "slides_test.moc"
