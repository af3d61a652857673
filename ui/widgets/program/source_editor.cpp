#include "ui/widgets/program/source_editor.h"

#include "ui/document/program_tabs.h"
#include "ui/document/text_change.h"
#include "ui/figure/syntax.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace stepboard {
namespace {

constexpr int numbersWidth = 42;
constexpr int indentWidth = 4;

class SourceColours final : public QSyntaxHighlighter {
public:
    SourceColours(QTextDocument* document, const ProgramDocument& program)
        : QSyntaxHighlighter(document), program_(program) {}

private:
    enum State : std::int8_t { InCode = -1, InComment = 1 };

    void highlightBlock(const QString& line) override {
        constexpr int longestColoured = 500;
        // A comment that is still open from the line above is opened again, to be coloured as one.
        const QString opening = previousBlockState() == InComment ? "/*" : "";
        const TextRuns runs = highlightCode(opening + line.left(longestColoured),
                                            syntaxNamed(program_.title().section('.', -1)));
        int start = -countOf(opening);
        for (const TextRun& run : runs) {
            setFormat(std::max(0, start), countOf(run.text) + std::min(0, start),
                      colourOf(currentTheme(), run.token));
            start += countOf(run.text);
        }
        const bool staysOpen = !runs.empty() && runs.back().token == CodeToken::Comment &&
                               runs.back().text.startsWith("/*") &&
                               !runs.back().text.sliced(2).contains("*/");
        setCurrentBlockState(staysOpen ? InComment : InCode);
    }

    const ProgramDocument& program_;
};

QString leadingSpaceOf(const QString& line) {
    return line.first(std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin());
}

} // namespace

SourceEditor::SourceEditor(ProgramDocument& program) : program_(program) {
    named(this, "source", Text::tr("Source"));
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setFont(fontOf(FontFace::Mono, metrics::bodySize + 1));
    setTabStopDistance(indentWidth * fontMetrics().horizontalAdvance(' '));
    setViewportMargins(numbersWidth, 0, 0, 0);
    leaveUndoToTheMenu(this);
    numbers_->installEventFilter(this);
    auto* colours = new SourceColours(document(), program);
    showText();
    // In a starter, typing begins under the comment that asks for the answer, and so at its depth.
    moveCursor(QTextCursor::Start);
    if (find(starterPrompt())) {
        moveCursor(QTextCursor::NextBlock);
        moveCursor(QTextCursor::EndOfBlock);
    }

    connect(&Appearance::instance(), &Appearance::changed, this, [this, colours] {
        colours->rehighlight();
        markLines();
    });
    connect(this, &QPlainTextEdit::updateRequest, numbers_, [this] { numbers_->update(); });
    connect(this, &QPlainTextEdit::textChanged, this, &SourceEditor::storeText);
    connect(&program, &Document::statusChanged, this, &SourceEditor::showText);
    connect(&program.runs().cursor(), &ReplayCursor::moved, this, &SourceEditor::markLines);
}

QString SourceEditor::exactText() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void SourceEditor::storeText() {
    if (isShowing_ || program_.isLoading()) {
        return;
    }
    if (std::exchange(gestureLine_, textCursor().blockNumber()) != textCursor().blockNumber()) {
        gesture_ = TextChange::newGesture();
    }
    program_.setText(exactText(), gesture_);
}

void SourceEditor::showText() {
    const QScopedValueRollback showing(isShowing_, true);
    const SourceFile source = program_.source();
    setReadOnly(program_.isLoading());
    if (const QString shown = exactText(); shown != source.text) {
        // Only the part that differs is replaced, so that the view stays where it is.
        const auto start = static_cast<int>(std::ranges::mismatch(shown, source.text).in1 - shown.begin());
        const auto common = static_cast<int>(std::mismatch(shown.rbegin(), shown.rend() - start,
                                                           source.text.rbegin(), source.text.rend() - start)
                                                 .first -
                                             shown.rbegin());
        QTextCursor cursor(document());
        cursor.setPosition(start);
        cursor.setPosition(countOf(shown) - common, QTextCursor::KeepAnchor);
        cursor.insertText(source.text.sliced(start).chopped(common));
        setTextCursor(shown.isEmpty() ? QTextCursor(document()) : cursor);
        gestureLine_ = -1;
    }
    const ReplayPtr& replay = program_.runs().replay();
    replayIsCurrent_ = replay && replay->recording().request.source.text == source.text;
    errors_ = program_.runs().errorsIn(source);
    markLines();
}

void SourceEditor::markLines() {
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](int line, const QColor& colour) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
            marks << QTextEdit::ExtraSelection{QTextCursor(block), {}};
            marks.back().format.setBackground(colour);
            marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
        }
    };
    if (const ReplayPtr& replay = program_.runs().replay(); replay && replayIsCurrent_) {
        mark(replay->trace().steps[program_.runs().cursor().step()].line, currentTheme().highlight);
    }
    for (const FailureCause& error : errors_) {
        mark(error.line, mix(currentTheme().background, currentTheme().red.soft, 0.6));
    }
    const bool hasMoved = !marks.isEmpty() && (extraSelections().isEmpty() ||
                                               extraSelections().back().cursor != marks.back().cursor);
    setExtraSelections(marks);
    if (hasMoved && !viewport()->rect().contains(cursorRect(marks.back().cursor))) {
        setTextCursor(marks.back().cursor);
        centerCursor();
    }
}

void SourceEditor::forEachVisibleLine(
    const std::function<void(const QTextBlock&, const QRectF&)>& visit) const {
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF rect = blockBoundingGeometry(block).translated(contentOffset());
        if (rect.top() > viewport()->height()) {
            return;
        }
        visit(block, {0, rect.top(), static_cast<double>(viewport()->width()),
                      static_cast<double>(fontMetrics().height())});
    }
}

void SourceEditor::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    Canvas canvas(painter, currentTheme(), 1, Medium::Screen);
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& row) {
        if (const auto error = std::ranges::find(errors_, block.blockNumber() + 1, &FailureCause::line);
            error != errors_.end()) {
            const double used = contentOffset().x() + block.layout()->lineAt(0).naturalTextWidth();
            canvas.text(row.adjusted(used + 24, 0, -4, 0), error->text,
                        {metrics::smallSize, currentTheme().red.strong}, Qt::AlignRight);
        }
    });
}

void SourceEditor::paintNumbers() {
    QPainter painter(numbers_);
    painter.fillRect(numbers_->rect(), currentTheme().background);
    painter.setPen(currentTheme().muted);
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& row) {
        painter.drawText(QRectF(0, row.top(), numbersWidth - 8, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
    });
}

bool SourceEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == numbers_ && event->type() == QEvent::Paint) {
        paintNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    numbers_->setGeometry(0, 0, numbersWidth, height());
}

void SourceEditor::startNewLine() {
    const QString before = textCursor().block().text().first(textCursor().positionInBlock());
    const QString indent = leadingSpaceOf(before);
    const bool opens = before.trimmed().endsWith(':') || before.trimmed().endsWith('{');
    const QString level = indent.contains('\t') ? "\t" : QString(indentWidth, ' ');
    insertPlainText('\n' + indent + (opens ? level : QString()));
    ensureCursorVisible();
}

void SourceEditor::shiftLines(bool deeper) {
    QTextCursor cursor = textCursor();
    const QTextBlock last =
        document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1));
    cursor.beginEditBlock();
    for (QTextBlock line = document()->findBlock(cursor.selectionStart()); line != last.next();
         line = line.next()) {
        const QString indent = leadingSpaceOf(line.text());
        const QString level = indent.startsWith('\t') ? "\t" : QString(indentWidth, ' ');
        QTextCursor start(line);
        start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                           deeper ? 0 : std::min(countOf(indent), countOf(level)));
        start.insertText(deeper ? level : QString());
    }
    cursor.endEditBlock();
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    const QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const bool isInIndent = !cursor.hasSelection() && !before.isEmpty() && before.trimmed().isEmpty();
    if (isReadOnly()) {
        return;
    }
    if (event->matches(QKeySequence::InsertParagraphSeparator) ||
        event->matches(QKeySequence::InsertLineSeparator)) {
        startNewLine();
    } else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab) {
        shiftLines(event->key() == Qt::Key_Tab);
    } else if (isInIndent && event->key() == Qt::Key_Backspace &&
               (before.size() % indentWidth == 0 || before.endsWith('\t'))) {
        shiftLines(false);
    } else {
        if (isInIndent && event->text() == "}") {
            shiftLines(false);
        }
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool SourceEditor::findNext(const QString& text, bool backwards) {
    const QTextDocument::FindFlags flags =
        backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor found = document()->find(text, textCursor(), flags);
    if (found.isNull()) {
        found = document()->find(text, backwards ? document()->characterCount() - 1 : 0, flags);
    }
    if (!found.isNull()) {
        setTextCursor(found);
    }
    return !found.isNull();
}

} // namespace stepboard
