#include "tests/support/browser.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/export/office/presentation.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"

#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

/// Formulas, tables, links, coloured code and covers are in every export.
class RichTextTest : public QObject {
    Q_OBJECT

    static constexpr const char* address = "https://a.example/3190?a=(1)&b=%22";
    QTemporaryDir folder_;

    static Sheets sheetsFor(Format::Use use) {
        Slide cover{.isCover = true};
        cover.title.set("Snake");
        cover.bodyText.set("Week 3");
        Slide slide;
        slide.title.set("Cost");
        slide.bodyText.set(
            fill("See [the problem](%1), in $O(N^2)$.\n\n| N | Time |\n|-|-:|\n| 10 | $dp_i$ |\n\n"
                 "```py\nx = 7 // y  # half\n```",
                 QString(address)));
        return *planLessonExport(*parseLesson(toJson({{}, {cover, slide}})), {}, use);
    }

private Q_SLOTS:
    void aPdfKeepsTheAddressOfALink() {
        if (!isInstalled("pdfinfo")) {
            QSKIP("needs Poppler");
        }
        const QString path = folder_.filePath("a.pdf");
        QVERIFY(writeSheets(sheetsFor(Format::Use::Slides), path));
        const QString links = execute("pdfinfo", {"-url", path}).out;
        QVERIFY2(links.simplified().endsWith(QString("2 Annotation ") + address), qPrintable(links));
        const QString text = execute("pdftotext", {"-raw", path, "-"}).out;
        QVERIFY2(text.contains("the problem") && text.contains("Time"), qPrintable(text));
    }

    void powerPointHasRealTablesLinksAndPowers() {
        QMap<QString, QByteArray> parts;
        office::writePresentation(sheetsFor(Format::Use::Slides),
                                  [&](const QString& name, const QByteArray& bytes) { parts[name] = bytes; },
                                  {});
        QVERIFY(parts["ppt/slides/slide1.xml"].contains("type=\"ctrTitle\""));
        const QByteArray slide = parts["ppt/slides/slide2.xml"];
        QCOMPARE(slide.count("<a:tc>"), 4);
        QCOMPARE(slide.count("baseline=\"30000\""), 1);
        QCOMPARE(slide.count("baseline=\"-25000\""), 1);
        QVERIFY(slide.contains("<a:hlinkClick r:id=\"rId2\"/>"));
        QVERIFY(parts["ppt/slides/_rels/slide2.xml.rels"].contains(
            "Target=\"https://a.example/3190?a=(1)&amp;b=%22\" TargetMode=\"External\""));
        QVERIFY(slide.contains("<a:t> // y  </a:t>"));
    }

    void thePageHasRealTablesLinksAndPowers() {
        if (!Browser::isInstalled()) {
            QSKIP("needs Chromium");
        }
        const QString path = folder_.filePath("a.html");
        QVERIFY(writeSheets(sheetsFor(Format::Use::WebPage), path));
        Browser browser({1366, 650}, false);
        browser.open(path);
        const auto textOf = [&](const QString& selector) {
            return browser.evaluate(fill("document.querySelector('%1').textContent", selector)).toString();
        };
        QCOMPARE(textOf(".cover h1"), "Snake");
        browser.click("#next");
        QCOMPARE(browser.evaluate("document.querySelector('#words a').href").toString(), address);
        QCOMPARE(textOf("#words sup"), "2");
        QCOMPARE(textOf("th.right"), "Time");
        QCOMPARE(textOf("td sub"), "i");
        QCOMPARE(textOf("pre .comment"), "# half");
    }
};

const RegisteredTest<RichTextTest> richTextTest;
#include "rich_text_test.moc"
