#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/lesson/lesson_sheets.h"
#include "ui/lesson/slide_sheet.h"
#include "ui/scene/page.h"

using namespace stepboard;
using namespace stepboard::testing;

class SlidesTest : public QObject {
    Q_OBJECT

    /// Each passage as its kind, its marker and its runs.
    static QString outlineOf(const QString& markdown, const Pictures& pictures = {}) {
        QStringList lines;
        for (const Passage& passage : parseMarkdown(markdown, pictures)) {
            QString line = QString("PHCFI").mid(static_cast<int>(passage.kind), 1) + passage.marker;
            for (const TextRun& run : passage.runs) {
                line += QString("|*`").mid(static_cast<int>(run.face), 1) + run.text;
            }
            lines << line;
        }
        return lines.join(" / ");
    }

    static QString textOf(const Sheet& sheet) {
        QString words;
        for (const DrawnText& text : textsOn(*sheet.figure, sheet.view)) {
            words += text.text + ' ';
        }
        return words;
    }

private Q_SLOTS:
    void markdownBecomesPassages() {
        const Slide slide = everyField().slides[0];
        QCOMPARE(outlineOf(slide.words.get(), slide.pictures),
                 "H*Heading / P•*bold| and `code / F*a*b*c / C`int x = 1; / I");
        QCOMPARE(outlineOf("1. a\n2. b\n\n   $$ x $$\n3. c"), "P1.|a / P2.|b / F*x / P3.|c");
        QCOMPARE(outlineOf("```\na\n\n  b\n```\nafter"), "C`a``  b / P|after");
        QCOMPARE(outlineOf("**덱(deque)**은 a*b*c"), "P*덱(deque)|은 a*b*c");
        QCOMPARE(outlineOf("dp[i][j] < vector<int> <b>x</b>"), "P|dp[i][j] < vector<int> <b>x</b>");
    }

    void wordsLoadNothing() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("green.png"), everyField().slides[0].pictures["green"]);
        const QString outline =
            outlineOf(fill("![a](%1) ![b](file://%1) ![c](:/icons/stepboard.png) <img src=\"%1\">", path));
        QVERIFY2(outline.startsWith("P|[") && !outline.contains(" / "), qPrintable(outline));
        QVERIFY(decodePicture("<svg width='9' height='9'/>").isNull());
    }

    void wordsThatCannotFitSaySo() {
        for (const QString& markdown : {QString("- word\n").repeated(3000), QString(30'000, 'x')}) {
            const std::vector<DrawnText> texts = textsOn(*pageOf("Title", markdown), {});
            QCOMPARE_LT(texts.size(), 60U);
            QCOMPARE(texts.back().text, "…");
        }
    }

    void aNoteIsStillPlainText() {
        const Sheets sheets = *planLesson({{}, {everyField().slides[1]}}, {});
        QVERIFY(textOf(sheets.at(0)).contains("<b>plain</b> **text**"));
    }

    void aBadFieldIsNamed_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        QTest::newRow("one option") << QByteArray(R"("vote": {"options": ["a"]})")
                                    << "“options”: expected two to four options";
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
            const Sheets sheets = *planLesson({{}, {slide}}, {.frames = most});
            std::vector<Step> steps(sheets.count);
            for (int page = 0; page < sheets.count; ++page) {
                steps[page] = sheets.at(page).view.position.step;
            }
            return steps;
        };
        QCOMPARE(stepsOf(everyField().slides[1], {}), (std::vector<Step>{1, 3, 5, 6}));
        QCOMPARE(stepsOf(everyField().slides[2], {}), (std::vector<Step>{0, 1, 2, 8}));
        const Slide whole{.problem = findProblemUi("snake"),
                          .input = std::make_shared<const std::string>(lines(snakeSample1)),
                          .until = 9};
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
                QCOMPARE(slide.speakerNotes.byLanguage().keys(), languageCodes());
                QCOMPARE(parseMarkdown(slide.words.byLanguage()["ko"]).size(),
                         parseMarkdown(slide.words.byLanguage()["en"]).size());
                if (slide.until) {
                    const ScenePtr scene = stepboard::sceneOf(slide, *slide.readInput(), {});
                    QCOMPARE_LE(*slide.until, scene->track(*slide.view.resolve(*scene)).length);
                }
            }
            QCOMPARE(minutes, 50);
            for (const QString& language : languageCodes()) {
                const LanguageScope scope(language);
                const Sheets sheets = *planLesson(lesson, {.language = language});
                for (int page = 0; page < sheets.count; ++page) {
                    const QString words = textOf(sheets.at(page));
                    QVERIFY2(!words.contains(instruction) && !words.contains("**"), qPrintable(words));
                }
            }
        }
    }

    void theFirstExampleIsNoDispute() {
        for (const ProblemUi* problem : problemUis()) {
            QVERIFY(!firstExample(*problem)->bannerFor({}));
        }
    }
};

const RegisteredTest<SlidesTest> slidesTest;
#include "slides_test.moc"
