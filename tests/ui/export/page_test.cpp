#include "tests/support/browser.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/base/language.h"
#include "ui/export/web/page_pictures.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"

#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

// As WebDriver spells them.
constexpr char16_t rightArrow = 0xE014;
constexpr char16_t leftArrow = 0xE012;
constexpr char16_t endKey = 0xE010;

const QString markupTitle = "</script><img src=x onerror=alert(1)> & %1 <!-- 뱀";

/// The answers come from the problem, and not from the page.
void answer(Browser& browser, const Sheet& asked, bool rightly) {
    const std::optional<Question>& question = asked.slideParts.question;
    if (const std::optional<Ballot> ballot = slideContentOf(asked).ballot) {
        int option = 0;
        while ((std::ranges::count(ballot->correctOptions, option) > 0) != rightly) {
            ++option;
        }
        browser.click(fill(".option:nth-child(%1)", option + 1));
        return;
    }
    if (question->form == Question::Form::Number) {
        browser.type("#actions input", QString::number(question->correctNumbers.front() + (rightly ? 0 : 1)));
    }
    for (const Cell cell :
         rightly || question->correctCells.empty() ? question->correctCells : std::vector{Cell{1, 1}}) {
        const auto [first, second] = asked.slideParts.scene->grid().coordinatesOf(cell);
        browser.click(fill("#cells [aria-label='%1']", pairText(first, second)));
    }
    browser.click("#actions .primary");
}

QImage pictureIn(Browser& browser) {
    const QString address =
        browser.evaluate("document.querySelector('#picture canvas').toDataURL()").toString();
    return QImage::fromData(QByteArray::fromBase64(address.section(',', 1).toLatin1()));
}

qint64 pixelsLike(const QImage& image, const QColor& colour) {
    qint64 count = 0;
    for (int at = 0; at < image.width() * image.height(); ++at) {
        count += image.pixelColor(at % image.width(), at / image.width()) == colour ? 1 : 0;
    }
    return count;
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString save(const Sheets& sheets) const {
        return writeSheets(sheets, folder_.filePath("수업 #1.html"))->front();
    }
    QString saveTimeline(const ScenePtr& scene, const ExportOptions& options = {}) const {
        return save(*planExport(scene, {}, options, **formatOf("a.html")));
    }

private Q_SLOTS:
    void initTestCase() {
        if (!Browser::isInstalled() || !hasKoreanTranslation()) {
            QSKIP("needs Chromium, its driver, and Korean");
        }
    }

    void everyLessonCanBeWalkedAndAnswered_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<bool>("isPhone");
        for (const ProblemUi* problem : problemUis()) {
            QTest::addRow("%s on a phone", qPrintable(problem->id())) << problem->id() << true;
            QTest::addRow("%s on a laptop", qPrintable(problem->id())) << problem->id() << false;
        }
    }

    /// The phone is Korean, and is right where the laptop is wrong.
    void everyLessonCanBeWalkedAndAnswered() {
        QFETCH(QString, problem);
        QFETCH(bool, isPhone);
        const LanguageScope scope(isPhone ? "ko" : "en");
        const Lesson lesson = *loadLesson(findProblemUi(problem)->lessonPath());
        const Sheets sheets =
            *planLessonExport(lesson, {.language = currentLanguage()}, Format::Use::WebPage);
        const QString path = save(sheets);
        QCOMPARE_LE(QFileInfo(path).size(), 4'000'000);
        for (const Slide& slide : lesson.slides) {
            QVERIFY(!contentsOf(path).contains(slide.speakerNotes.get().toUtf8()));
        }

        const QSize screen = isPhone ? QSize(390, 760) : QSize(1366, 650);
        Browser browser(screen, isPhone);
        browser.open(path);
        int asked = 0;
        int right = 0;
        for (int index = 0; index < sheets.count; ++index) {
            const Sheet sheet = sheets.at(index);
            const SlideContent pieces = slideContentOf(sheet);
            if (sheet.slideParts.variant.index > 0) {
                continue;
            }
            if (sheet.slideParts.isRevealed && (pieces.ballot || sheet.slideParts.question)) {
                const bool rightly = (asked++ % 2 == 0) == isPhone;
                right += rightly ? 1 : 0;
                answer(browser, sheets.at(index - 1), rightly);
                QVERIFY(browser.text("#verdict")
                            .startsWith(rightly ? Text::tr("That is correct.") : Text::tr("Incorrect.")));
                QVERIFY(!pieces.caption.isEmpty());
            } else if (index > 0) {
                if (isPhone) {
                    browser.click("#next");
                } else {
                    browser.press(rightArrow);
                }
            }
            QCOMPARE(browser.text("#title"), pieces.title);
            QCOMPARE(browser.text("#caption").simplified(), pieces.caption.simplified());
            QCOMPARE(browser.text("#answer"), pieces.answer);
            QCOMPARE(
                browser
                    .evaluate(
                        "document.querySelectorAll('#words p, #words h2, #words pre, #words table').length")
                    .toInt(),
                countOf(pieces.textBlocks));
            QCOMPARE_LE(browser.evaluate("document.documentElement.scrollWidth").toInt(), screen.width());
            QCOMPARE(
                browser.evaluate("document.querySelector('#picture canvas').offsetHeight > 120").toBool(),
                pieces.picture != nullptr);
        }
        browser.click("#next");
        QVERIFY(right > 0);
        QVERIFY(right < asked);
        QCOMPARE(browser.text(".score"), fill(Text::tr("%1 of %2 correct"), right, asked));
        QCOMPARE(browser.takeErrors(), QStringList());
    }

    void aTimelinePlaysStepsScrubsAndHasLinks() {
        const QString path = saveTimeline(sceneOf(snakeSample1));
        Browser browser({390, 760}, true);
        const auto step = [&] { return browser.text("#step").section(' ', -1).toInt(); };
        browser.open(path, "#step-4");
        QCOMPARE(step(), 4);
        browser.swipe({300, 250}, {80, 250});
        QCOMPARE(step(), 5);
        browser.press(leftArrow);
        browser.press(leftArrow);
        QTRY_COMPARE(browser.evaluate("location.hash").toString(), "#slide-1-step-3");
        QCOMPARE(browser.text("#answer"), "");
        browser.press(endKey);
        QCOMPARE(browser.text("#answer"), "Ends at second 9");

        const QRect bar = browser.rectOf("#scrubber").toRect();
        browser.swipe({bar.right() - 8, bar.center().y()}, {bar.left(), bar.center().y()});
        QCOMPARE(step(), 0);
        browser.click("#play");
        for (int quicker = 0; quicker < 3; ++quicker) {
            browser.click("#speed");
        }
        QTRY_COMPARE_WITH_TIMEOUT(step(), 9, 60'000);
        QCOMPARE(browser.takeErrors(), QStringList());
    }

    void theTilesMakeThePaintersPicture() {
        const ScenePtr scene = sceneOf(snakeSample1);
        const Sheets sheets = *planExport(scene, {}, {}, **formatOf("a.html"));
        Browser browser({390, 760}, true);
        browser.open(save(sheets), "#step-7");
        const SlideContent pieces = slideContentOf(sheets.at(7));
        const QImage painted = narrowPictureOf(pieces, sheets).draw(sheets);
        for (const QColor& colour : {lightTheme().faint, lightTheme().foreground}) {
            const qint64 wanted = pixelsLike(painted, colour);
            QVERIFY(wanted > 1000);
            QVERIFY(std::abs(pixelsLike(pictureIn(browser), colour) - wanted) < wanted / 20);
        }
    }

    void inkOnThePageIsShownWithTheWholePage() {
        const Ink ink{{.points = QList<QPointF>{{0.1, 0.5}, {0.9, 0.5}}}};
        Lesson lesson{
            {},
            {Slide{.ink = ink}, Slide{.problem = findProblemUi("snake"),
                                      .input = std::make_shared<const std::string>(lines(snakeSample1)),
                                      .ink = ink}}};
        for (Slide& slide : lesson.slides) {
            slide.bodyText.set("Still text");
        }
        Browser browser({390, 760}, true);
        const QString path = save(*planLessonExport(lesson, {}, Format::Use::WebPage));
        for (const QString address : {"#slide-1", "#slide-2"}) {
            browser.open(path, address);
            QCOMPARE(browser.text("#words"), "Still text");
            QCOMPARE_GT(pixelsLike(pictureIn(browser), lightTheme().red.full), 1500 * 4);
        }
        QCOMPARE(browser.takeErrors(), QStringList());
    }

    void aTextOfSeveralPagesIsAllOnItsSlide() {
        Slide slide;
        for (int number = 1; number <= 100; ++number) {
            slide.bodyText.set(slide.bodyText.get() + fill("%1. item\n", number));
        }
        Browser browser({390, 760}, true);
        browser.open(save(*planLessonExport({{}, {slide}}, {}, Format::Use::WebPage)));
        QCOMPARE(browser.text("#words").count("item"), 100);
        QVERIFY(browser.evaluate("document.querySelector('#timeline').hidden").toBool());
    }

    void aLongTimelineIsThinnedWithNoNoteForTheTeacher() {
        Browser browser({1366, 650}, false);
        browser.open(saveTimeline(sceneOf("100/2/1 37/1 58/1/71 D"), {.maxFrames = 8}), "#step-37");
        QVERIFY(
            !browser.evaluate("document.documentElement.textContent").toString().contains("were reduced"));
        QVERIFY(browser.text("#step").endsWith(" 36"));
    }

    void usersTextStaysText() {
        Lesson lesson{{}, std::vector<Slide>(2)};
        lesson.title.set(markupTitle);
        lesson.slides[0].title.set(markupTitle);
        lesson.slides[0].bodyText.set("`" + markupTitle + "`");
        lesson.slides[0].vote = Poll{{lesson.title, lesson.title}, 0, lesson.title};
        Browser browser({1366, 650}, false);
        browser.open(save(*planLessonExport(lesson, {}, Format::Use::WebPage)));
        browser.click(".option");
        QCOMPARE(browser.text("body").count(markupTitle), 7);
        QCOMPARE(browser.evaluate("document.title").toString(), markupTitle);
        QCOMPARE(browser.takeErrors(), QStringList());

        browser.evaluate("void document.body.append(Object.assign(new Image(), {src: 'absent.png'}))");
        QStringList noticed;
        QTRY_VERIFY(!(noticed << browser.takeErrors()).isEmpty());
    }
};

const RegisteredTest<PageTest> pageTest;
#include "page_test.moc"
