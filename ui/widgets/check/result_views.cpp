#include "ui/widgets/check/result_views.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"

#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace stepboard {
namespace {

constexpr int numberWidth = 5;

class SourceColours final : public QSyntaxHighlighter {
public:
    SourceColours(QTextDocument* document, const std::optional<Syntax>& syntax)
        : QSyntaxHighlighter(document), syntax_(syntax) {}

private:
    void highlightBlock(const QString& line) override {
        if (syntax_) {
            setFormat(0, numberWidth, mix(currentTheme().muted, currentTheme().background, 0.3));
            int start = numberWidth;
            for (const TextRun& run : highlightCode(line.mid(numberWidth, 300), *syntax_)) {
                setFormat(start, countOf(run.text), colourOf(currentTheme(), run.token));
                start += countOf(run.text);
            }
        }
    }

    const std::optional<Syntax>& syntax_;
};

} // namespace

ReportView::ReportView() {
    setObjectName("account");
    setAccessibleName(Text::tr("Result"));
    setReadOnly(true);
    document()->setDocumentMargin(10);
    connect(&Appearance::instance(), &Appearance::changed, this, &ReportView::rebuildText);
}

void ReportView::showReport(std::vector<ReportParagraph> report, bool passed) {
    if (report != report_ || passed != passed_) {
        report_ = std::move(report);
        passed_ = passed;
        rebuildText();
    }
}

void ReportView::rebuildText() {
    using Kind = ReportParagraph::Kind;
    const Theme& theme = currentTheme();
    const std::array types{
        TextStyle{metrics::answerSize, (passed_ ? theme.green : theme.red).strong, FontFace::Bold},
        TextStyle{metrics::bodySize, theme.foreground, FontFace::Bold},
        TextStyle{metrics::bodySize, theme.foreground}, TextStyle{metrics::smallSize, theme.muted},
        TextStyle{metrics::smallSize, theme.foreground, FontFace::Mono}};
    clear();
    QTextCursor cursor(document());
    for (const auto& [kind, text] : report_) {
        const TextStyle& type = types[static_cast<int>(kind)];
        QTextCharFormat letters;
        letters.setFont(fontOf(type.face, type.size));
        letters.setForeground(type.colour);
        QTextBlockFormat block;
        block.setTopMargin(kind == Kind::Subheading ? 8 : 4);
        block.setBackground(kind == Kind::Code ? QBrush(theme.faint) : QBrush());
        if (cursor.atStart()) {
            cursor.setBlockFormat(block);
        } else {
            cursor.insertBlock(block);
        }
        cursor.insertText(normalizeText(text).replace('\n', QChar::LineSeparator), letters);
    }
    moveCursor(QTextCursor::Start);
}

SourceView::SourceView() {
    setObjectName("source");
    setAccessibleName(Text::tr("Source"));
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFont(fontOf(FontFace::Mono, metrics::smallSize));
    auto* colours = new SourceColours(document(), syntax_);
    connect(&Appearance::instance(), &Appearance::changed, this, [this, colours] {
        colours->rehighlight();
        highlightLines();
    });
}

void SourceView::showSource(const QString& text, Syntax syntax, const QList<int>& marked) {
    if (syntax_ == syntax && text == text_ && std::ranges::equal(marked, highlighted_)) {
        return;
    }
    text_ = text;
    highlighted_ = marked;
    syntax_ = syntax;
    QStringList lines = text.isEmpty() ? QStringList() : printable(text).replace('\t', "    ").split('\n');
    for (int index = 0; index < lines.size(); ++index) {
        lines[index].prepend(
            QString::number(index + 1).rightJustified(numberWidth - 2).leftJustified(numberWidth));
    }
    setPlainText(lines.join('\n'));
    highlightLines();
    if (!marked.isEmpty()) {
        setTextCursor(QTextCursor(document()->findBlockByNumber(marked.front() - 1)));
        centerCursor();
    }
}

void SourceView::showOutput(const QString& text) {
    if (syntax_ || text != text_) {
        text_ = text;
        highlighted_.clear();
        syntax_.reset();
        setPlainText(printable(QString(text).remove('\r')));
        highlightLines();
    }
}

void SourceView::highlightLines() {
    QList<QTextEdit::ExtraSelection> lines;
    for (const int line : highlighted_) {
        QTextEdit::ExtraSelection selection{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
        selection.format.setBackground(currentTheme().highlight);
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
        lines << selection;
    }
    setExtraSelections(lines);
}

} // namespace stepboard
