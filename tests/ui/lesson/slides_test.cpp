#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/export/office/presentation.h"
#include "ui/lesson/handout.h"
#include "ui/lesson/slide_sheet.h"
#include "ui/lesson/upgrade.h"
#include "ui/scene/page.h"

#include <QBuffer>
#include <QStringEncoder>
#include <QXmlStreamReader>

using namespace stepboard;
using namespace stepboard::testing;

class SlidesTest : public QObject {
    Q_OBJECT

    /// Returns each run as a sign for its look, and its text. Code is one run, whatever its colours.
    static QString outlineOf(const TextRuns& runs) {
        TextRuns uncoloured;
        for (const TextRun& run : runs) {
            appendRun(uncoloured, {run.text, run.face, run.script, CodeToken::Plain, run.link});
        }
        QString line;
        for (const TextRun& run : uncoloured) {
            line += QString("|*`~!").mid(static_cast<int>(run.face), 1) +
                    QString(" ↑↓").mid(static_cast<int>(run.script), 1).trimmed() + run.text +
                    (run.link.isEmpty() ? "" : "→" + run.link);
        }
        return line;
    }

    /// Returns each block as its kind, its marker, and its runs or cells.
    static QString outlineOf(const QString& markdown, const PictureFiles& pictures = {}) {
        QStringList lines;
        for (const TextBlock& block : parseMarkdown(markdown, pictures)) {
            lines << QString("PHCFIT").mid(static_cast<int>(block.kind), 1) + block.listMarker +
                         outlineOf(block.runs);
            for (const std::vector<TextRuns>& row : block.table.rows) {
                lines.back() +=
                    '[' + mapToList<QStringList>(row, qOverload<const TextRuns&>(outlineOf)).join(',') + ']';
            }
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
        const Slide slide = everyFieldLesson().slides[0];
        QCOMPARE(outlineOf(slide.bodyText.get(), slide.pictures),
                 "H*Heading / P•*bold| and `code / F!a**!b**!c / C`int x = 1; / I");
        QCOMPARE(outlineOf("1. a\n2. b\n\n   $$ x $$\n3. c"), "P1.|a / P2.|b / F!x / P3.|c");
        QCOMPARE(outlineOf("```\na\n\n  b\n```\nafter"), "C`a\n\n  b / P|after");
        QCOMPARE(outlineOf("**덱(deque)**은 a*b*c"), "P*덱(deque)|은 a*b*c");
        QCOMPARE(outlineOf("dp[i][j] < vector<int> <b>x</b>"), "P|dp[i][j] < vector<int> <b>x</b>");
    }

    void formulasAreASubsetOfTex() {
        const std::map<QString, QString> looks{{"$O(N^2)$", "P~O|(~N|↑2|)"},
                                               {"$dp_{i, j}$ and $10^{18}$", "P|dp~↓i|↓,~↓j| and 10|↑18"},
                                               {R"($1\le N \leq 2\times10^5$)", "P|1 ≤ ~N| ≤ 2 × 10|↑5"},
                                               {R"(\(\max(a, gap-1)\)이다)", "P|max(~a|, gap−1)이다"},
                                               {R"($\frac{N(N+1)}{2}$ $\sqrt{N}$)", "P|(~N|(~N|+1))/2 √~N"},
                                               {R"($\text{a b} \{1\} \left(2\right)$)", "P|a b {1} (2)"},
                                               {"$2^{2^3}$", "P|2|↑2^3"},
                                               {"**$x$ bold**", "P!x* bold"},
                                               {"$$\n1 \\\\\n2\n$$\n\\[ 3^4 \\]", "F*1 \n2 / F*3*↑4"},
                                               {"`$x$` $$ 1 $$ and $$ 2 $$", "P`$x$| 1 and 2"}};
        for (const auto& [markup, look] : looks) {
            QCOMPARE(outlineOf(markup), look);
        }
    }

    void aBrokenFormulaLosesNoText() {
        Slide slide;
        slide.bodyText.set("$\\foo{1} \\le \\foo$\n\n$$ \\bar 2^ $$\n\n|a|\n|-|\n|$\\baz$|");
        QCOMPARE(SlideText(slide).unknownCommands(), (QStringList{"\\foo", "\\bar", "\\baz"}));
        QCOMPARE(outlineOf("$\\foo 1} 2^$"), "P`\\foo| 1} 2^");
        QVERIFY(outlineOf("$$" + QString("{^\\frac").repeated(20'000) + "7$$").contains('7'));
    }

    void aTableKeepsEveryCell() {
        QCOMPARE(outlineOf("text\n| N | Time |\n|:-:|--:|\n| 1 | $|2|$ | more |\n| `a|b` \\| c\nafter"),
                 "P|text / T[*N,*Time,][|1,||2|,|more][`a|b| | c,,] / P|after");
        QCOMPARE(parseMarkdown("a|b|c\n-|:-:|-:").front().table.alignments,
                 (std::vector<Qt::Alignment>{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight}));
    }

    void aBareAddressIsALinkWithoutWhatFollowsIt() {
        QCOMPARE(outlineOf("(https://a.example/3190)을 보세요. http://b.example."),
                 "P|(|https://a.example/3190→https://a.example/3190|)을 보세요. "
                 "|http://b.example→http://b.example|.");
        QCOMPARE(outlineOf("[뱀](https://a.example/뱀\\\"<)"), "P|뱀→https://a.example/%EB%B1%80%5C%22%3C");
    }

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

    void wordsLoadNothing() {
        const QTemporaryDir folder;
        const QString path =
            writeTestFile(folder.filePath("green.png"), everyFieldLesson().slides[0].pictures["green"]);
        const QString outline =
            outlineOf(fill("![a](%1) ![b](file://%1) ![c](:/icons/stepboard.png) <img src=\"%1\">", path));
        QVERIFY2(outline.count("cannot be shown") == 3, qPrintable(outline));
        QVERIFY(decodePicture("<svg width='9' height='9'/>").isNull());
    }

    void codeInProseStaysAsTyped() {
        for (const QString text : {"2**10 and 2**20",
                                   "(a+b)**2 + (c)**2",
                                   "__name__ == '__main__'",
                                   "_a_ + _b_",
                                   "가*나*다",
                                   "-1 * x *y* z",
                                   "print(*a, *b)",
                                   "f(**a, **b)",
                                   "int **p, **q;",
                                   "dp[i][j]: 최댓값",
                                   "[1]: x",
                                   "f[i](x)",
                                   "> 5",
                                   R"(C:\temp\*.txt \[i\])",
                                   "10 ^ 5 &amp; &lt;",
                                   "line one\nline two",
                                   "3\n3 2 5\n2 4 1",
                                   "$5 and $10",
                                   "a $ b $ c",
                                   "x^2 \\le y_1",
                                   "a | b\nc | d",
                                   "[x](javascript:alert(1))",
                                   "[x](file:///etc/passwd)",
                                   "2015. 7. 11. KOI",
                                   "#include <x>",
                                   "a\n---",
                                   "if x:\n    y"}) {
            QCOMPARE(outlineOf(text), "P|" + text);
        }
        QCOMPARE(outlineOf("3. third\n7) seventh\n   - inner"), "P3.|third / P7)|seventh / P•|inner");
        QCOMPARE(outlineOf("`![a](b)` [site](https://a.example/b_(c)) **`x` y**"),
                 "P`![a](b)| |site→https://a.example/b_(c)| `x* y");
    }

    /// The outlines on the right are what format 2 showed.
    void olderWordsLookAsTheyDid() {
        const std::map<QString, QString> looks{
            {"line one\nline two", "P|line one line two"},
            {"1. a\n1. b\n   - c\n1. d", "P1.|a / P2.|b / P•|c / P3.|d"},
            {"*n*-1 *f(n)*-1 n*-1 + m*-2", "P*n|-1 *f(n)|-1 n*-1 + m*-2"},
            {"> Input\n> 3 2 5\n\n> 1. a", "P|Input 3 2 5 / P1.|a"},
            {R"(C:\\temp [see](notes) a[b](https://a.example))", R"(P|C:\temp see a|b→https://a.example)"},
            {"1. **a**\n   b\n\n```\n5. x\n```", "P1.*a| b / C`5. x"},
            {"*one* __two__", "P*one| *two"},
            {"un**believ**able", "P|un*believ|able"},
            {R"(\*\*a\*\* \`b\` &lt;)", "P|**a** `b` <"},
            {"\\- no list", "P|- no list"},
            {"Title\n=====\n\n> quoted", "H*Title / P|quoted"},
            {"[text](https://a.example) <https://b.example>",
             "P|text→https://a.example| |https://b.example→https://b.example"},
            {"a\nb\n\n```py\nx\n\n  y\n```\n\n$$ a $$ and $$ b $$", "P|a b / C`x\n\n  y / F!a* $$ and $$ !b"},
            {R"($$ dp_max ^ {1} \le 2 $$)", R"(F*dp_max ^ {1} \le 2)"},
            {R"(pay $1$ or $$2$$, \\(3\\))", R"(P|pay $1$ or $$2$$, \(3\))"},
            {"1|2  \n-|-", "P|1|2 / P|-|-"}};
        for (const auto& [old, look] : looks) {
            QCOMPARE(outlineOf(upgradedMarkdown(old)), look);
        }
        QVERIFY(upgradedMarkdown(QString("1. a\n").repeated(500)).endsWith("\n499. a\n500. a"));
        QCOMPARE(upgradedMarkdown("* plain **bold**\n\n\ntext"), "* plain **bold**\n\n\ntext");
        QCOMPARE(upgradedMarkdown("a\n[b](https://a.example)"), "a [b](https://a.example)");
    }

    void codeThatFormat2MangledComesBackAsTyped() {
        for (const QString code :
             {"2**10 and 2**20", "__name__", "2015. 7. 11. KOI", "3\n3 2 5\n2 4 1", "[1]: x", "dp[i][j](k)",
              "f[a[i]](k)", "> 5", ">= n", R"(C:\temp\*.txt D:\_a\*.in)", "a[i]*-1 + m*-2", "a*b*c"}) {
            QCOMPARE(upgradedMarkdown(code), code);
            QCOMPARE(outlineOf(upgradedMarkdown("*a*\n\n" + code)), "P*a / P|" + code);
        }
    }

    void anOlderListStartsAtItsTypedNumber() {
        QCOMPARE(upgradedMarkdown("3. third"), "3. third");
        QCOMPARE(outlineOf(upgradedMarkdown("0. a\n0. `b`\n\n   7) c\n   7) d\n\ntext\n\n5. **e**")),
                 "P0.|a / P1.`b / P7.|c / P8.|d / P|text / P5.*e");
        QVERIFY(upgradedMarkdown(QString("11. a\n").repeated(500)).endsWith("\n509. a\n510. a"));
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
