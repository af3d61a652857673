#include "tests/support/browser.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/export/web/page_pictures.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"

#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

/// Tests what a student can do with an exported lesson, on their own.
class StudentPageTest : public QObject {
    Q_OBJECT

    static constexpr QSize phoneSize{390, 664};
    static constexpr char16_t pageDownKey = 0xE00F;

    QTemporaryDir folder_;

    static Lesson lessonOf(const QString& problem) {
        return *loadLesson(findProblemUi(problem)->lessonPath());
    }

    QString pageOf(const QString& problem) const {
        const QString path = folder_.filePath(problem + ".html");
        return QFile::exists(path)
                   ? path
                   : writeSheets(*planLessonExport(lessonOf(problem), {}, Format::Use::WebPage), path)
                         ->front();
    }

    /// Opens a ready-made lesson at the first slide whose title starts with this.
    void open(Browser& browser, const QString& problem, const QString& title) const {
        const Lesson lesson = lessonOf(problem);
        const auto slide = std::ranges::find_if(
            lesson.slides, [&](const Slide& each) { return each.title.get().startsWith(title); });
        QVERIFY(slide != lesson.slides.end());
        browser.open(pageOf(problem), fill("#slide-%1", slide - lesson.slides.begin() + 1));
    }

    static QString cell(const QString& name) { return fill("#cells [aria-label='%1']", name); }

    static bool isInView(Browser& browser, const QString& selector) {
        const QRectF rect = browser.rectOf(selector);
        return !rect.isEmpty() && browser
                                      .evaluate("document.querySelector(arguments[0]).contains(document."
                                                "elementFromPoint(arguments[1], arguments[2]))",
                                                {selector, rect.left() + 10, rect.center().y()})
                                      .toBool();
    }

private Q_SLOTS:
    void initTestCase() {
        if (!Browser::isInstalled()) {
            QSKIP("needs Chromium and its driver");
        }
    }

    void answersAndThePlaceAreKeptAndAQuestionCanBeTriedAgain() {
        Browser browser(phoneSize, true);
        open(browser, "snake", "What changed");
        browser.click(".option:nth-child(2)");
        browser.click("#next");
        browser.click("#next");
        const QString caption = browser.text("#caption");
        browser.reload();
        QCOMPARE(browser.text("#caption"), caption);
        browser.open(pageOf("snake"));
        QCOMPARE(browser.text("#caption"), caption);
        browser.open(pageOf("snake"), "#slide-99");
        QCOMPARE(browser.text(".score"), "1 of 6 correct");
        open(browser, "snake", "What changed");
        browser.click(".retry");
        browser.click(".option:nth-child(1)");
        QCOMPARE(browser.text("#verdict"), "Incorrect.");
        browser.open(pageOf("coin"));
        QCOMPARE(browser.text("#title"), "The coin game");
    }

    void backAndALongSwipeGoToThePlaceBefore() {
        Browser browser(phoneSize, true);
        open(browser, "snake", "The turns are given");
        browser.click("#next");
        browser.click("#next");
        browser.goBack();
        QCOMPARE(browser.text("#step"), "second: 1");
        browser.goBack();
        browser.goBack();
        QCOMPARE(browser.text("#title"), "Steer it yourself");
        const int step = browser.text("#step").section(' ', -1).toInt();
        browser.goBack();
        QCOMPARE(browser.text("#step"), fill("move: %1", step - 1));
        browser.swipe({20, 300}, {385, 300});
        QCOMPARE(browser.text("#step"), fill("move: %1", step - 2));
    }

    void aTypedAnswerStaysAndNextChecksIt() {
        Browser browser(phoneSize, true);
        open(browser, "snake", "Exercise");
        QVERIFY(isInView(browser, "#actions input"));
        QVERIFY(isInView(browser, "#caption"));
        browser.type("#actions input", "8");
        browser.emulate("setDeviceMetricsOverride",
                        {{"width", 844}, {"height", 390}, {"deviceScaleFactor", 1}, {"mobile", true}});
        browser.press(' ');
        browser.evaluate("document.activeElement.blur()");
        browser.press(' ');
        QCOMPARE(browser.evaluate("document.querySelector('#actions input').value").toString(), "8");
        browser.click("#next");
        QCOMPARE(
            browser.text("#outcome").simplified(),
            "This is second 0. In which second does the game end? Your answer: 8 Incorrect. The answer: 7");

        open(browser, "snake", "Where will the head be");
        browser.click(cell("(2, 4)"));
        browser.click("#next");
        QCOMPARE(browser.text("#verdict"), "That is correct.");
    }

    void anArrowLeadsToAPictureBelowTheWindow() {
        Browser browser(phoneSize, true);
        open(browser, "coin", "The proof, when Dongsu");
        QVERIFY(browser.rectOf("#note").top() < browser.rectOf("#words").top());
        QVERIFY(!isInView(browser, "#picture canvas"));
        browser.click("#more");
        QTRY_VERIFY(browser.rectOf("#picture").bottom() < browser.rectOf("footer").top());
        QTRY_VERIFY(browser.rectOf("#more").isEmpty());
    }

    void pageDownGoesOnAndScrollsATallSlideFirst() {
        Browser browser({1366, 650}, false);
        const Sheets steps = *planExport(sceneOf(snakeSample1), {}, {}, **formatOf("a.html"));
        browser.open(writeSheets(steps, folder_.filePath("input.html"))->front(), "#step-4");
        browser.press(pageDownKey);
        QCOMPARE(browser.text("#step"), "second: 5");

        Lesson lesson{{}, std::vector<Slide>(2)};
        lesson.slides[0].bodyText.set(QString("- item\n").repeated(40));
        browser.open(
            writeSheets(*planLessonExport(lesson, {}, Format::Use::WebPage), folder_.filePath("tall.html"))
                ->front());
        browser.press(pageDownKey);
        QTRY_VERIFY(browser.evaluate("scrollY").toDouble() > 300);
        QCOMPARE(browser.evaluate("location.hash").toString(), "#slide-1");
        browser.evaluate("scrollTo(0, 1e6)");
        QTRY_VERIFY((browser.press(pageDownKey), browser.evaluate("location.hash").toString() == "#slide-2"));
    }

    void withNoScriptEverySlideCanBeReadAndAnswersAreFolded_data() {
        QTest::addColumn<bool>("isBlockedByHost");
        QTest::newRow("scripts are off") << false;
        QTest::newRow("a host's policy blocks them") << true;
    }

    void withNoScriptEverySlideCanBeReadAndAnswersAreFolded() {
        QFETCH(bool, isBlockedByHost);
        QByteArray html = contentsOf(pageOf("coin"));
        QVERIFY(!html.contains("container-type"));
        Browser browser(phoneSize, true);
        if (isBlockedByHost) {
            html.replace("<head>",
                         R"(<head><meta http-equiv="Content-Security-Policy" content="script-src 'none'">)");
        } else {
            browser.emulate("setScriptExecutionDisabled", {{"value", true}});
        }
        browser.open(writeTestFile(folder_.filePath("plain.html"), html));
        const Lesson lesson = lessonOf("coin");
        for (int index = 0; index < countOf(lesson.slides); ++index) {
            const Slide& slide = lesson.slides[index];
            const QString section = fill("#slide-%1", index + 1);
            QCOMPARE_GT(browser.rectOf(section).height(), 100);
            QVERIFY(browser.text(section).startsWith(slide.title.get()));
            QCOMPARE(browser.text(section + " .words").isEmpty(), slide.bodyText.get().isEmpty());
            QVERIFY(!slide.problem || browser.rectOf(section + " > img").width() > 200);
        }
        const QString reason = "even the closest game stops at (0, 1)";
        QVERIFY(!browser.text("body").contains(reason));
        browser.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)");
        QVERIFY(browser.text("body").contains(reason));
        QCOMPARE_LE(browser.evaluate("document.documentElement.scrollWidth").toInt(), phoneSize.width());
    }

    void theCoinGameAndItsMarginsCanBeTried() {
        Browser browser(phoneSize, true);
        open(browser, "coin", "K = 2");
        for (const QString game : {"121", "212"}) {
            for (const QChar toss : game) {
                browser.click(fill(".moves button:nth-child(%1)", QString(toss)));
            }
            QVERIFY(browser.evaluate("document.querySelector('.moves button').disabled").toBool());
            browser.click(".moves + .row button:last-child");
        }
        QCOMPARE(browser.text("p.found").simplified(), "Found so far: (0, 1), (2, 0)");
        browser.evaluate("work[at.page].found = pages[at.page].variants.flatMap(each => each.finalCell || "
                         "[]), showFrame()");
        QVERIFY(browser.text("p.found").startsWith("You have found them all: "));

        open(browser, "coin", "Guess");
        browser.click("[aria-label=\"Younghee's margin: 2\"]");
        QVERIFY(browser.text("#banner").contains("2 for Younghee and 0 for Dongsu"));
        QVERIFY(isInView(browser, "#picture"));
        browser.click("[aria-label=\"Dongsu's margin: 1\"]");
        QCOMPARE(browser.text("#banner"), "These margins get every score right.");
        QCOMPARE(browser.takeErrors(), QStringList());
    }

    void theCardGameCanBePlayedAndUndone() {
        Browser browser(phoneSize, true);
        open(browser, "card", "Play a deal");
        for (const QChar move : QString("312")) {
            browser.click(fill(".moves button:nth-child(%1)", QString(move)));
        }
        browser.click(".moves + .row button");
        for (const QChar move : QString("1233")) {
            browser.click(fill(".moves button:nth-child(%1)", QString(move)));
        }
        QCOMPARE(browser.text("#caption"), "This game scores 14, the best possible score.");
    }

    void shadingTakesADragAndSaysWhyACellIsWrong() {
        Browser browser(phoneSize, true);
        open(browser, "coin", "K = 5");
        browser.evaluate("document.querySelector('#picture').scrollIntoView()");
        browser.swipe(browser.rectOf(cell("(3, 0)")).center().toPoint(),
                      browser.rectOf(cell("(5, 0)")).center().toPoint());
        QCOMPARE(browser.evaluate("document.querySelectorAll('#cells [aria-pressed=true]').length").toInt(),
                 3);
        browser.click("#next");
        QCOMPARE(browser.text("#verdict"), "Incorrect. Missed (dashed): 25, Wrong (crossed): 2");
        QVERIFY(browser.text("#reasons")
                    .startsWith("(4, 0) is impossible: even the closest game stops at (3, 0)"));
        browser.click(cell("(2, 1)"));
        QVERIFY(browser.text("#reasons").startsWith("(2, 1) is possible, with the tosses "));
    }

    void aDescriptionLeavesOutAHiddenCaption() {
        const ScenePtr scene = sceneOf(snakeSample1);
        ViewState view = viewAt(*scene, lastStep);
        QVERIFY(slideContentOf(sheetOf({scene}, view)).description.contains("Second 9"));
        view.parts.caption = false;
        QVERIFY(!slideContentOf(sheetOf({scene}, view)).description.contains("Second 9"));
    }

    void zoomingInOrATapMakesThePictureLarger() {
        for (const char* title : {"The body is a deque", "Steer it yourself"}) {
            std::array<double, 2> heights{};
            for (const int zoom : {1, 2}) {
                Browser browser(QSize(1366, 650) / zoom, false, zoom);
                open(browser, "snake", title);
                heights[zoom - 1] = zoom * browser.rectOf("#picture canvas").height();
            }
            QCOMPARE_GT(heights[1], 1.5 * heights[0]);
        }
        Browser browser(phoneSize, true);
        open(browser, "card", "The same cards");
        browser.click("#enlarge");
        QCOMPARE_GT(browser.rectOf("#enlarged canvas").width(),
                    2 * browser.rectOf("#picture canvas").width());
        browser.click("#close");
        QVERIFY(browser.rectOf("#enlarged").isEmpty());
    }

    void onAPhoneTheRunningLineIsInViewAsColouredText() {
        Browser browser(phoneSize, true);
        open(browser, "snake", "One second");
        for (int step = 0; step < 12; ++step) {
            browser.click("#next");
            QVERIFY(isInView(browser, "#code .active"));
            QVERIFY(isInView(browser, "#picture"));
        }
        QCOMPARE(browser.text("#code .active .keyword"), "if");
    }

    void noDigitOfAPhonesPictureIsUnderElevenPixels() {
        constexpr double leastZoom = 0.7;
        for (const ProblemUi* problem : problemUis()) {
            const Sheets sheets = *planLessonExport(lessonOf(problem->id()), {}, Format::Use::WebPage);
            for (int index = 0; index < sheets.count; ++index) {
                const Sheet sheet = sheets.at(index);
                const SlideContent content = slideContentOf(sheet);
                std::vector<DrawnText> texts;
                if (const PagePicture picture = narrowPictureOf(content, sheets); picture.figure) {
                    sheets.image(*picture.figure, picture.view, picture.units, 1,
                                 {picture.minFontSize, &texts});
                }
                for (const DrawnText& text : texts) {
                    QVERIFY2(text.size * leastZoom >= 11, qPrintable(content.title + ": " + text.text));
                }
            }
        }
        Browser browser(phoneSize, true);
        open(browser, "card", "Fill from");
        const double units =
            browser.evaluate("document.querySelector('#picture canvas').width").toDouble() / 2;
        QCOMPARE_GE(browser.rectOf("#picture canvas").width() / units, leastZoom - 0.001);
    }

    void inTheDarkThePageIsDarkAndItsPicturesAreWhole() {
        Browser browser(phoneSize, true);
        browser.emulate("setAutoDarkModeOverride", {{"enabled", true}});
        open(browser, "snake", "When does");
        browser.evaluate("document.querySelector('#picture').scrollIntoView()");
        const QImage screen = browser.screenshot();
        const QRect picture = browser.rectOf("#picture canvas").toRect().adjusted(4, 4, -4, -4);
        QCOMPARE_LT(screen.pixelColor(3, picture.center().y()).lightness(), 60);
        int dark = 0;
        for (int at = 0; at < picture.width() * picture.height(); ++at) {
            dark += screen.pixelColor(picture.topLeft() + QPoint(at % picture.width(), at / picture.width()))
                                .lightness() < 100
                        ? 1
                        : 0;
        }
        QCOMPARE_LT(dark, picture.width() * picture.height() / 15); // The snake and the frame are dark.
    }
};

const RegisteredTest<StudentPageTest> studentPageTest;
#include "student_page_test.moc"
