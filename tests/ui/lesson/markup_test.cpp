#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/figure/markdown.h"
#include "ui/lesson/slide_sheet.h"
#include "ui/lesson/upgrade.h"

#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

/// Tests how a slide's words are read, in the current format and in older ones.
class MarkupTest : public QObject {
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
};

const RegisteredTest<MarkupTest> markupTest;
#include "markup_test.moc"
