#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/base/language.h"
#include "ui/export/office/paragraphs.h"
#include "ui/export/office/presentation.h"
#include "ui/export/slide_content.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"
#include "ui/scene/page.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

QMap<QString, QByteArray> partsOf(const Sheets& sheets) {
    QMap<QString, QByteArray> parts;
    office::writePresentation(sheets,
                              [&](const QString& name, const QByteArray& bytes) { parts[name] = bytes; }, {});
    return parts;
}

/// Of every such element, that attribute, or with none its text.
QStringList valuesIn(const QByteArray& part, const QString& element, const QString& attribute = {}) {
    QStringList values;
    QXmlStreamReader xml(part);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element) {
            values << (attribute.isEmpty() ? xml.readElementText()
                                           : xml.attributes().value(attribute).toString());
        }
    }
    if (xml.hasError()) {
        throw std::runtime_error(xml.errorString().toStdString());
    }
    return values;
}

QString unspaced(QString text) {
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    return text.remove(space);
}

QStringList textsOf(const SlideContent& pieces) {
    QStringList texts{pieces.title, pieces.caption, pieces.answer};
    for (const TextBlock& passage : pieces.textBlocks) {
        std::ranges::transform(passage.runs, std::back_inserter(texts), &TextRun::text);
    }
    return texts + (pieces.ballot ? pieces.ballot->options : QStringList());
}

} // namespace

class PowerPointTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void libreOfficeShowsEveryPageAndWord() {
        if (!formatOf("a.pptx") || !isInstalled("soffice")) {
            QSKIP("needs libzip and LibreOffice");
        }
        std::vector<Sheets> decks{
            *planExport(sceneOf(cardSample1), {}, {.steps = StepRange{7, lastStep}}, **formatOf("a.pptx"))};
        for (const ProblemUi* problem : problemUis()) {
            for (const QString& language : languageCodes()) {
                decks.push_back(*planLessonExport(*loadLesson(problem->lessonPath()), {.language = language},
                                                  Format::Use::Slides));
            }
        }
        QStringList arguments{
            "--headless",
            "-env:UserInstallation=" + QUrl::fromLocalFile(folder_.filePath("profile")).toString(),
            "--convert-to",
            "pdf",
            "--outdir",
            folder_.path()};
        for (int deck = 0; deck < countOf(decks); ++deck) {
            arguments << *writeSheets(decks[deck], folder_.filePath(fill("덱 %1.pptx", deck)));
        }
        QCOMPARE(execute("soffice", arguments).status, 0);
        for (int deck = 0; deck < countOf(decks); ++deck) {
            const LanguageScope scope(decks[deck].language);
            const QStringList pages =
                QString(execute("pdftotext", {"-raw", folder_.filePath(fill("덱 %1.pdf", deck)), "-"}).out)
                    .split('\f');
            // A lesson's slide stays one slide, except that Break It and a question alone have another for
            // the answer.
            int page = -1;
            std::optional<Sheet> before;
            for (int index = 0; index < decks[deck].count; ++index) {
                const Sheet sheet = decks[deck].at(index);
                const bool turns = deck == 0 || !before ||
                                   before->slideParts.slideIndex != sheet.slideParts.slideIndex ||
                                   !sheet.view.notice.isEmpty() ||
                                   (sheet.slideParts.isRevealed && sheet.slideParts.question &&
                                    slideContentOf(sheet).textBlocks.empty());
                page += turns ? 1 : 0;
                before = sheet;
                for (const QString& text : textsOf(slideContentOf(sheet))) {
                    QVERIFY2(unspaced(pages.value(page)).contains(unspaced(text)),
                             qPrintable(text + " in " + pages.value(page)));
                }
            }
            QCOMPARE(pages.size() - 1, page + 1);
        }
    }

    void everyPartIsDeclaredAndEveryLinkLeadsSomewhere() {
        const auto parts = partsOf(
            *planLessonExport(*loadLesson(RELEASE_2 "/every-field.stepboard"), {}, Format::Use::Slides));
        const QStringList declared = valuesIn(parts["[Content_Types].xml"], "Override", "PartName");
        QStringList reached{"[Content_Types].xml"};
        for (const QString& name : parts.keys().filter(".rels")) {
            reached << name;
            for (const QString& target : valuesIn(parts[name], "Relationship", "Target")) {
                reached << QDir::cleanPath('/' + name + "/../../" + target).mid(1);
                QVERIFY2(parts.contains(reached.back()), qPrintable(reached.back()));
                QVERIFY(target.endsWith(".png") || declared.contains('/' + reached.back()));
            }
        }
        for (const auto& [name, bytes] : parts.asKeyValueRange()) {
            QVERIFY2(reached.contains(name), qPrintable(name));
            QStringList ids = name.endsWith(".png") ? QStringList() : valuesIn(bytes, "cNvPr", "id");
            QCOMPARE(ids.removeDuplicates(), 0);
        }
    }

    void wordsAppearByClickInPlaceholdersWithNotesAndAlternativeText() {
        const QString awkward = "a<b & \"뱀\" %1";
        Slide slide{.problem = findProblemUi("card"),
                    .input = std::make_shared<const std::string>(lines(cardSample1)),
                    .endStep = 1,
                    .revealsByItem = true};
        slide.title.set(awkward + QChar(1));
        slide.bodyText.set("- one\n- two");
        slide.speakerNotes.set(awkward);
        const auto parts = partsOf(*planLessonExport({{}, {slide}}, {}, Format::Use::Slides));
        QCOMPARE(valuesIn(parts["ppt/presentation.xml"], "sldId", "id").size(), 1);
        const QByteArray first = parts["ppt/slides/slide1.xml"];
        QCOMPARE(valuesIn(first, "t").mid(0, 3), (QStringList{awkward + QChar(0xFFFD), "one", "two"}));
        // The first click shows the second item, and the next replaces the picture and the caption.
        QCOMPARE(valuesIn(first, "cTn", "nodeType").filter("Effect").join(' '),
                 "clickEffect clickEffect withEffect withEffect withEffect");
        QCOMPARE(valuesIn(first, "pRg", "st"), QStringList("1"));
        QCOMPARE(valuesIn(first, "strVal", "val").join(' '), "visible hidden hidden visible visible");
        for (const QString& shape : valuesIn(first, "spTgt", "spid")) {
            QVERIFY(valuesIn(first, "cNvPr", "id").contains(shape));
        }
        QCOMPARE(valuesIn(first, "ph", "type").join(' '), "title body pic");
        for (const QString& index : valuesIn(first, "ph", "idx")) {
            QVERIFY(valuesIn(parts["ppt/slideLayouts/slideLayout2.xml"], "ph", "idx").contains(index));
        }
        QVERIFY(valuesIn(first, "cNvPr", "descr").join(QString()).startsWith("A picture for Card game. "));
        QCOMPARE(valuesIn(parts["ppt/notesSlides/notesSlide1.xml"], "t"), QStringList(awkward));
        QCOMPARE(parts.keys().filter(".png").size(), 2);
        QCOMPARE_GE(QImage::fromData(parts["ppt/media/image1.png"]).height(), 1000);
    }

    void inkOnThePageMakesTheSlideOnePicture() {
        Slide slide{.ink = {{.points = QList<QPointF>{{0.1, 0.5}, {0.9, 0.5}}}}};
        slide.title.set("Title");
        slide.bodyText.set("- one\n- two");
        const Sheets sheets = *planLessonExport({{}, {slide}}, {}, Format::Use::Slides);
        QCOMPARE(sheets.notes, QStringList());
        const auto parts = partsOf(sheets);
        const QByteArray xml = parts["ppt/slides/slide1.xml"];
        QCOMPARE(valuesIn(xml, "t"), QStringList("Title"));
        QCOMPARE(valuesIn(xml, "cNvPr", "descr").back(), "Title one two");
        QCOMPARE(valuesIn(xml, "ext", "cx").back(),
                 valuesIn(parts["ppt/presentation.xml"], "sldSz", "cx").front());
        const QImage picture = QImage::fromData(parts["ppt/media/image1.png"]);
        QCOMPARE(picture.pixelColor(picture.rect().center()), lightTheme().red.full);
    }

    void formulasAndOptionsAreBoxesWhereTheSlideHasThem() {
        Slide slide{.vote = Poll{std::vector<LocalizedText>(2), 1}};
        slide.bodyText.set("$$ x $$");
        const Sheets sheets = *planLessonExport({{}, {slide}}, {}, Format::Use::Slides);
        const QByteArray xml = partsOf(sheets)["ppt/slides/slide1.xml"];
        const PageText text = sheets.at(1).slideParts.pageText;
        const auto regions = text.sideText->regionsIn(regionsOf({}, text, {0, 0, 1280, 720}, {}).sideText);
        for (const QRectF& box : {regions.text, regions.options[0], regions.options[1]}) {
            QVERIFY(valuesIn(xml, "off", "y").contains(QString::number(office::emuOf(box.top()))));
        }
        QCOMPARE(valuesIn(xml, "prstGeom", "prst").count("roundRect"), 8);
        QCOMPARE(valuesIn(xml, "cTn", "nodeType").count("clickEffect"), 1);
        QCOMPARE(valuesIn(xml, "latin", "typeface"), QStringList(valuesIn(xml, "t").size(), "+mn-lt"));
    }

    void anExampleGameSaysSoAfterTheSlidesOwnNote() {
        Slide slide{.problem = findProblemUi("card"),
                    .input = std::make_shared<const std::string>(lines(cardSample1)),
                    .isGame = true};
        slide.note.set("Play it.");
        QCOMPARE(planLessonExport({{}, {slide}}, {}, Format::Use::Slides)->at(0).slideParts.pageText.note,
                 "Play it. In class, students play this game. This is one example, move by move.");
    }

    void listsKeepTheirNumbers() {
        Slide slide;
        slide.bodyText.set("- a\n1. b\n2. c\n7. d\n7. e\n8. f\n0. g\n1. h");
        const QByteArray xml =
            partsOf(*planLessonExport({{}, {slide}}, {}, Format::Use::Slides))["ppt/slides/slide1.xml"];
        QCOMPARE(valuesIn(xml, "buAutoNum", "startAt").join(' '), "1 1 7 8 1");
        QCOMPARE(valuesIn(xml, "t").join(QString()), "abcd7. ef0. gh");
    }
};

const RegisteredTest<PowerPointTest> powerPointTest;
#include "powerpoint_test.moc"
