#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/files/saving.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"

#include <QDir>
#include <QImageReader>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

constexpr QSize pictureSize(1200, 800);
const QString awkwardTitle = "a<b & \"뱀\" %1";

/// The share of a picture that differs plainly, once both are blurred enough to forgive anti-aliasing.
double difference(const QImage& first, const QImage& second) {
    const auto blurred = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(pictureSize / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = blurred(first);
    const QImage b = blurred(second);
    int differing = 0;
    for (int at = 0; at < a.width() * a.height(); ++at) {
        const QColor p = a.pixelColor(at % a.width(), at / a.width());
        const QColor q = b.pixelColor(at % a.width(), at / a.width());
        differing += std::max({std::abs(p.red() - q.red()), std::abs(p.green() - q.green()),
                               std::abs(p.blue() - q.blue())}) > 40
                         ? 1
                         : 0;
    }
    return static_cast<double>(differing) / (a.width() * a.height());
}

bool canUse(const QString& suffix, const QString& viewer) {
    return formatOf("x." + suffix) && (viewer.isEmpty() || isInstalled(viewer));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString save(const ScenePtr& scene, const ViewState& view, const QString& name,
                 const ExportOptions& options = {.size = pictureSize}) const {
        return writeSheets(*planExport(scene, view, options, **formatOf(name)), folder_.filePath(name))
            ->front();
    }

    /// Each problem whole, and large and zoomed in, where geometry must be cut.
    template <typename Check>
    static void forEachPicture(Check check) {
        for (const ProblemUi* problem : problemUis()) {
            const ScenePtr small = firstExample(*problem);
            check(small, viewAt(*small, lastStep));
            const ScenePtr large = problem->solve(
                generated(problem->engine(), problem->engine().generators().front().kind, 100), {}, {}, {});
            ViewState view = viewAt(*large, lastStep);
            check(large, view);
            view.camera = {7, {}, true};
            check(large, view);
        }
    }

private Q_SLOTS:
    void svgParsesAndLooksLikeThePng() {
        if (!canUse("svg", "rsvg-convert")) {
            QSKIP("needs Qt Svg and rsvg-convert");
        }
        forEachPicture([&](const ScenePtr& scene, const ViewState& view) {
            const ExportOptions options{.size = pictureSize, .title = awkwardTitle};
            const QString path = save(scene, view, awkwardTitle + ".svg", options);
            QXmlStreamReader xml(contentsOf(path));
            QString words;
            while (!xml.atEnd()) {
                words += xml.readNext() == QXmlStreamReader::Characters ? xml.text() : QStringView();
            }
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            QCOMPARE(words.remove('\n').count(awkwardTitle), 2);
            const QImage shown = QImage::fromData(execute("rsvg-convert", {path}).out);
            QCOMPARE(shown.size(), pictureSize);
            QVERIFY(difference(shown, QImage(save(scene, view, "a.png", options))) < 0.005);
        });
    }

    void noCharacterMakesAnSvgInvalid() {
        if (!canUse("svg", {})) {
            QSKIP("needs Qt Svg");
        }
        const QString title = QString("a\x01\x1B[2J\uFFFF") + QChar(0) + QChar(0xD800) + "z";
        for (const SheetLayout layout :
             {SheetLayout::Figure, SheetLayout::Storyboard, SheetLayout::Worksheet}) {
            QXmlStreamReader xml(
                contentsOf(save(sceneOf(cardSample1), {}, "odd.svg", {.layout = layout, .title = title})));
            while (!xml.atEnd()) {
                xml.readNext();
            }
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        }
    }

    void aNumberedFileKeepsItsLinkAndItsPermissions() {
        if (!isUnix()) {
            QSKIP("needs symbolic links");
        }

        const QTemporaryDir elsewhere;
        const QString real = writeTestFile(elsewhere.filePath("real.png"), "old");
        const QString secret = writeTestFile(folder_.filePath("n-002.png"), "old");
        QVERIFY(QFile::link(real, folder_.filePath("n-001.png")));
        QVERIFY(QFile::setPermissions(secret, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions before = QFile::permissions(secret);
        QVERIFY(QFileInfo(
                    save(sceneOf(cardSample1), {}, "n.png", {.steps = StepRange{0, 1}, .size = pictureSize}))
                    .isSymLink());
        QVERIFY(QImage(real).size() == pictureSize);
        QVERIFY(QImage(secret).size() == pictureSize);
        QCOMPARE(QFile::permissions(secret), before);
    }

    void cancellingStopsOnePictureInTheDrawingAndInTheWriting() {
        Progress progress;
        Sheets sheets = *planExport(sceneOf(cardSample1), {}, {.size = pictureSize}, formats().front());
        const QImage image = sheets.image(sheets.at(0));
        sheets.progress = &progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, sheets.image(sheets.at(0)));
        bool wasFinished = true;
        const Writer write = [&](QIODevice& out) {
            wasFinished = static_cast<bool>(writePng(image, out));
            return Outcome<>(Done{});
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, static_cast<void>(saveAtomically(folder_.filePath("cut.png"), write, progress)));
        QVERIFY(!wasFinished);
        QVERIFY(!QFile::exists(folder_.filePath("cut.png")));
    }

    void pdfHasTextAndLooksLikeThePng() {
        if (!canUse("pdf", "pdftoppm")) {
            QSKIP("needs pdftoppm");
        }
        forEachPicture([&](const ScenePtr& scene, const ViewState& view) {
            const QString path = save(scene, view, "a.pdf");
            QVERIFY(execute("pdftotext", {path, "-"})
                        .out.contains(QByteArray::number(scene->problem().engine().judgeNumber())));
            const QImage shown = QImage::fromData(execute("pdftoppm", {"-png", "-r", "96", path}).out);
            QCOMPARE(shown.size(), pictureSize);
            QVERIFY(difference(shown, QImage(save(scene, view, "a.png"))) < 0.005);
        });
    }

    void aWorksheetHoldsNoHiddenAnswer() {
        if (!canUse("pdf", "pdftotext")) {
            QSKIP("needs pdftotext");
        }
        const QString path =
            save(sceneOf("2/900 900/400 377"), {}, "sheet.pdf", {.layout = SheetLayout::Worksheet});
        QVERIFY(!execute("pdftotext", {path, "-"}).out.contains("777"));
        QVERIFY(execute("pdftotext", {QString(path).replace(".pdf", "-key.pdf"), "-"}).out.contains("777"));
    }

    void theComparisonNoticesAnotherStep() {
        const ScenePtr scene = sceneOf(cardSample1);
        QVERIFY(difference(imageOf(scene, viewAt(*scene, 7), pictureSize),
                           imageOf(scene, viewAt(*scene, 8), pictureSize)) > 0.005);
    }

    void gifFramesReadBack() {
        if (!canUse("gif", {})) {
            QSKIP("needs giflib");
        }
        for (const ProblemUi* problem : problemUis()) {
            const ScenePtr scene = firstExample(*problem);
            const QSize odd(601, 403);
            QImageReader reader(save(scene, {}, "a.gif", {.steps = StepRange{0, 4}, .size = odd}));
            QCOMPARE(reader.loopCount(), -1);
            const int frames = reader.imageCount();
            QCOMPARE(frames > 5, scene->track({}).isAnimated);
            QImage last;
            for (int frame = 0; frame < frames; ++frame) {
                QVERIFY(reader.read(&last));
            }
            QVERIFY(reader.nextImageDelay() >= 2000);
            QVERIFY(difference(last, imageOf(scene, viewAt(*scene, 4), odd)) < 0.001);
        }
    }

    void aFilmShowsEachStepForTheTimeAsked() {
        const Sheets film =
            *planExport(sceneOf(snakeSample1), {}, {.steps = StepRange{0, 2}, .stepSeconds = 3},
                        Format{.extension = "gif", .use = Format::Use::Animation});
        int centiseconds = 0;
        for (int frame = 0; frame < film.count; ++frame) {
            centiseconds += film.at(frame).centiseconds;
        }
        QVERIFY(film.at(0).centiseconds > 200);
        QCOMPARE(centiseconds - film.at(film.count - 1).centiseconds, 600);
    }

    void byDefaultAFilmWaitsForItsCaptions() {
        const ScenePtr scene = sceneOf(cardSample1);
        const Format gif{.extension = "gif", .use = Format::Use::Animation};
        const Sheets film = *planExport(scene, {}, {}, gif);
        for (int frame = 0; frame < film.count; ++frame) {
            constexpr int fastestLettersASecond = 35;
            QCOMPARE_GE(film.at(frame).centiseconds * fastestLettersASecond / 100,
                        scene->caption(film.at(frame).view).size());
        }
        QCOMPARE_LE(planExport(scene, {.parts = {.caption = false}}, {}, gif)->at(1).centiseconds, 80);
    }

    void thinningKeepsTheEvents() {
        const ScenePtr scene = sceneOf("100/2/1 37/1 58/1/71 D");
        const SampledSteps thinned = sampleSteps(scene->track({}), {0, 171}, 8);
        QCOMPARE(countOf(thinned.steps), 8);
        QVERIFY(thinned.keepsEveryEvent);
        QVERIFY(std::ranges::includes(thinned.steps, std::vector<Step>{0, 36, 57, 71, 171}));
        QVERIFY(!sampleSteps(scene->track({}), {0, 171}, 3).keepsEveryEvent);
        const Sheets sheets =
            *planExport(scene, {}, {.steps = StepRange{0, lastStep}, .maxFrames = 8}, formats().front());
        QCOMPARE(sheets.notes, QStringList("172 steps were reduced to 8 frames, keeping every event"));
    }

    void everyLayoutAndLessonExports() {
        for (const ProblemUi* problem : problemUis()) {
            const ScenePtr scene = firstExample(*problem);
            QVERIFY(!QImage(save(scene, {}, "story.png", {.layout = SheetLayout::Storyboard})).allGray());
            const QImage blank(save(scene, {}, "sheet.png", {.layout = SheetLayout::Worksheet}));
            QVERIFY(blank.allGray());
            QVERIFY(blank.size() == a4Size);
            QVERIFY(blank != QImage(folder_.filePath("sheet-key.png")));
            const ScenePtr large = problem->solve(
                generated(problem->engine(), problem->engine().generators().front().kind, 50), {}, {}, {});
            QVERIFY(planExport(large, {}, {.layout = SheetLayout::Worksheet}, formats().front())
                        .error()
                        .message.contains("too large for a worksheet: the limit"));
            const Sheets slides = *planLessonExport(*loadLesson(problem->lessonPath()), {});
            QCOMPARE(contentsOf(writeSheets(slides, folder_.filePath("lesson.pdf"))->front())
                         .count("/Type /Page\n"),
                     slides.count);
        }
        QCOMPARE(QImage(save(sceneOf(cardSample1), {}, "clear.png", {.transparent = true}))
                     .pixelColor(1, 1)
                     .alpha(),
                 0);
    }

    void theLargestTableStaysSmall() {
        const ProblemUi& card = *findProblemUi("card");
        const ScenePtr scene = card.solve(generated(card.engine(), "max", 2000), {}, {}, {});
        for (const QString suffix : {"pdf", "svg"}) {
            if (!canUse(suffix, {})) {
                QSKIP("needs Qt Svg");
            }
            QVERIFY(QFileInfo(save(scene, viewAt(*scene, lastStep), "large." + suffix, {})).size() <
                    3'000'000);
        }
    }

    void aCancelledExportLeavesNothingBehind() {
        for (const Format& format : formats()) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("a." + format.extension);
            const QString existing = writeTestFile(
                format.holdsManySheets ? path : folder.filePath("a-001." + format.extension), "old");
            Sheets sheets = *planExport(sceneOf(cardSample1), {},
                                        {.steps = StepRange{0, 5}, .size = QSize(200, 200)}, format);
            Progress progress;
            sheets.makeSheet = [&progress, make = sheets.makeSheet](int index, const Progress& watch) {
                if (index == 3) {
                    progress.cancel();
                }
                return make(index, watch);
            };
            if (format.encode) {
                QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(writeSheets(sheets, path, progress)));
            }
            QCOMPARE(
                QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
                1);
            QCOMPARE(contentsOf(existing), "old");
        }
    }
};

const RegisteredTest<ExportTest> exportTest;
#include "export_test.moc"
