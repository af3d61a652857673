#include "ui/widgets/editor/input_editor.h"

#include "ui/base/text.h"
#include "ui/document/line_notes.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace stepboard {
namespace {

/// The pixels reserved for the notes. A longer note extends into the text area if its line is short.
constexpr int notesWidth = 46;
constexpr int bytesRevealed = 400;
constexpr int typingPause = 1000;
constexpr qsizetype largestTypedPaste = 4096;

} // namespace

class InputEditor::Margin final : public QWidget {
public:
    Margin(InputEditor& editor, bool numbers) : QWidget(&editor), editor_(editor), numbers_(numbers) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override { editor_.paintMargin(*this, numbers_); }

    InputEditor& editor_;
    bool numbers_;
};

InputEditor::InputEditor(SceneDocument& document)
    : document_(document), numbers_(new Margin(*this, true)), notes_(new Margin(*this, false)) {
    setObjectName("editor");
    setAccessibleName(Text::tr("Input text"));
    setFont(fontOf(FontFace::Mono, metrics::bodySize));
    setUndoRedoEnabled(false);
    leaveUndoToTheMenu(this);
    setTabChangesFocus(true);
    setTabStopDistance(fontMetrics().horizontalAdvance("0000"));
    setAcceptDrops(false);
    setMinimumHeight(70);
    connect(this, &QPlainTextEdit::textChanged, this, &InputEditor::onTyped);
    connect(this, &QPlainTextEdit::updateRequest, this, [this] {
        numbers_->update();
        notes_->update();
    });
    connect(this, &QPlainTextEdit::selectionChanged, this, [this] {
        // Typing over the selection clears it too, but `onTyped` still needs its extent.
        selectionExtent_ = QPlainTextEdit::document()->isModified() ? selectionExtent_ : SelectionExtent{};
    });
    connect(&document, &SceneDocument::textChanged, this, &InputEditor::onTextChanged);
    connect(&document.viewer(), &Viewer::viewChanged, this, &InputEditor::onViewChanged);
    connect(&document.viewer(), &Viewer::sceneChanged, this, &InputEditor::underlineError);
    connect(&Appearance::instance(), &Appearance::changed, this, &InputEditor::underlineError);
    onTextChanged({});
    onViewChanged();
}

int InputEditor::contentHeight() const {
    // A plain text layout counts its height in lines.
    return static_cast<int>(document()->size().height() + 0.6) * (fontMetrics().lineSpacing() + 1) + 14;
}

void InputEditor::load(TextChunk chunk) {
    const QScopedValueRollback quiet(syncing_, true);
    const std::string_view text =
        std::string_view(*document_.text()).substr(chunk.span.offset, chunk.span.length);
    if (chunk.span.offset == chunk_.span.offset && !shown_.empty()) {
        // Replace only what differs, so that the scroll position stays.
        const TextEdit change = minimalEdit(shown_, text);
        QTextCursor cursor(document());
        cursor.setPosition(positionOf(chunk_.span.offset + change.span.offset));
        cursor.setPosition(positionOf(chunk_.span.offset + change.span.end()), QTextCursor::KeepAnchor);
        cursor.insertText(toText(change.text));
    } else {
        setPlainText(toText(text));
    }
    chunk_ = chunk;
    shown_ = text;
    selectionExtent_ = {};
    layOutMargins();
    underlineError();
    Q_EMIT chunkChanged();
}

void InputEditor::showChunk(int index) {
    chunks_ = chunksOf(*document_.text());
    chunkIndex_ = std::clamp(index, 0, chunkCount() - 1);
    load(chunks_[chunkIndex_]);
}

bool InputEditor::showChunkAt(int offset) {
    if (offset >= chunk_.span.offset && offset <= chunk_.span.end()) {
        return false;
    }
    chunks_ = chunksOf(*document_.text());
    const auto next =
        std::ranges::upper_bound(chunks_, offset, {}, [](const TextChunk& p) { return p.span.offset; });
    chunkIndex_ = static_cast<int>(next - chunks_.begin()) - 1;
    load(chunks_[chunkIndex_]);
    return true;
}

void InputEditor::goToOffset(int offset) {
    if (concealed_) {
        return;
    }
    showChunkAt(offset);
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(offset));
    setTextCursor(cursor);
    ensureCursorVisible();
}

int InputEditor::positionOf(int offset) const {
    const int length = std::clamp(offset - chunk_.span.offset, 0, countOf(shown_));
    return static_cast<int>(std::min<qsizetype>(toText(std::string_view(shown_).substr(0, length)).size(),
                                                document()->characterCount() - 1));
}

int InputEditor::offsetOf(int position) const {
    return chunk_.span.offset + static_cast<int>(toText(shown_).left(position).toUtf8().size());
}

void InputEditor::onTyped() {
    if (syncing_ || concealed_) {
        return;
    }
    // Not `toPlainText`, which turns no-break spaces into plain ones.
    std::string typed = normalizeLineEnds(document()->toRawText().toUtf8());
    TextEdit change = minimalEdit(shown_, typed);
    change.span.offset += chunk_.span.offset;
    const SelectionExtent reach =
        change.span.length > 0 ? std::exchange(selectionExtent_, {}) : SelectionExtent{};
    if (reach.toStart || reach.toEnd) {
        const int end = reach.toEnd ? countOf(*document_.text()) : chunk_.span.end();
        chunk_ = reach.toStart ? TextChunk{} : chunk_;
        change = {{chunk_.span.offset, end - chunk_.span.offset}, typed};
    }
    shown_ = std::move(typed);
    chunk_.span.length = countOf(shown_);
    if (!sinceTyping_.isValid() || sinceTyping_.elapsed() > typingPause) {
        gesture_ = TextChange::newGesture();
    }
    sinceTyping_.start();
    const QScopedValueRollback quiet(syncing_, true);
    if (!document_.replaceText(std::move(change), gesture_)) {
        QMetaObject::invokeMethod(
            this, [this] { showChunk(chunkIndex_); }, Qt::QueuedConnection);
    } else if (reach.toStart || reach.toEnd) {
        chunks_ = chunksOf(*document_.text());
        chunkIndex_ = reach.toStart ? 0 : std::min(chunkIndex_, chunkCount() - 1);
        Q_EMIT chunkChanged();
    }
    layOutMargins();
}

void InputEditor::extendSelection(SelectionExtent reach) {
    if (!concealed_ && textCursor().hasSelection()) {
        document()->setModified(false);
        selectionExtent_ = {reach.toStart && chunk_.span.offset > 0,
                            reach.toEnd && chunk_.span.end() < countOf(*document_.text())};
    }
}

Span InputEditor::selectedSpan() const {
    const int start = selectionExtent_.toStart ? 0 : offsetOf(textCursor().selectionStart());
    const int end =
        selectionExtent_.toEnd ? countOf(*document_.text()) : offsetOf(textCursor().selectionEnd());
    return {start, end - start};
}

QMimeData* InputEditor::createMimeDataFromSelection() const {
    const Span span = selectedSpan();
    auto* copied = new QMimeData;
    copied->setData("text/plain", QByteArray(document_.text()->data() + span.offset, span.length));
    return copied;
}

void InputEditor::onTextChanged(Span edited) {
    if (syncing_) {
        return;
    }
    sinceTyping_.invalidate();
    concealed_ = false; // Whatever was concealed belonged to the old text.
    if (!hasFocus() || !showChunkAt(edited.end())) {
        showChunk(edited == Span{} ? 0 : chunkIndex_);
    }
    if (hasFocus()) {
        goToOffset(edited.end());
    }
}

void InputEditor::onViewChanged() {
    notes_->update();
    const Case* current = document_.isReady() ? document_.solver().currentCase() : nullptr;
    const bool conceals = document_.view().concealed && current;
    setReadOnly(conceals || !document_.hasText());
    if (std::exchange(concealed_, conceals) != conceals) {
        if (conceals) {
            // Show only the case, since the text around it may state the answer.
            const Span span = document_.solver().parsed()->spanOf(*current);
            const int length = chunksOf(std::string_view(*document_.text()).substr(span.offset, span.length))
                                   .front()
                                   .span.length;
            load({{span.offset, length},
                  document_.solver().parsed()->source->lines()[current->values.lines.low].number});
        } else {
            showChunk(chunkIndex_);
            caseShown_ = -1;
        }
    }
    scrollToCase();
}

/// Scrolls to the current case, once for each case, unless the editor has the focus.
void InputEditor::scrollToCase() {
    const Case* current = document_.isReady() && isVisible() ? document_.solver().currentCase() : nullptr;
    if (current &&
        std::exchange(caseShown_, document_.solver().caseIndex()) != document_.solver().caseIndex() &&
        !hasFocus()) {
        const Span span = document_.solver().parsed()->spanOf(*current);
        goToOffset(std::min(span.end(), span.offset + bytesRevealed));
        goToOffset(span.offset);
    }
}

void InputEditor::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    QMetaObject::invokeMethod(this, &InputEditor::scrollToCase,
                              Qt::QueuedConnection); // Once it has its size.
}

void InputEditor::underlineError() {
    QList<QTextEdit::ExtraSelection> marks;
    const bool isCurrent = document_.solver().parsed() &&
                           document_.solver().parsed()->source->text().data() == document_.text()->data();
    const Diagnostic* error = isCurrent ? document_.solver().error() : nullptr;
    if (error && !shown_.empty() && error->span.offset >= chunk_.span.offset &&
        error->span.offset <= chunk_.span.end()) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(positionOf(error->span.offset));
        mark.cursor.setPosition(positionOf(error->span.end()), QTextCursor::KeepAnchor);
        if (!mark.cursor.hasSelection()) {
            mark.cursor.movePosition(QTextCursor::PreviousWord, QTextCursor::KeepAnchor);
        }
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(currentTheme().red.strong);
        mark.format.setBackground(currentTheme().red.soft);
        marks << mark;
    }
    setExtraSelections(marks);
}

void InputEditor::layOutMargins() {
    const int left = static_cast<int>(digitsWidth(std::max(2, digitCount(chunk_.firstLine + blockCount())),
                                                  metrics::smallSize - 2)) +
                     9;
    if (viewportMargins() != QMargins(left, 0, notesWidth, 0)) {
        setViewportMargins(left, 0, notesWidth, 0);
    }
    const QRect text = viewport()->geometry();
    numbers_->setGeometry(text.left() - left, text.top(), left, text.height());
    notes_->setGeometry(text.adjusted(0, 0, notesWidth, 0));
}

void InputEditor::paintMargin(QWidget& margin, bool numbers) {
    const Theme& theme = currentTheme();
    QPainter painter(&margin);
    const QRect own = numbers ? margin.rect() : margin.rect().adjusted(margin.width() - notesWidth, 0, 0, 0);
    painter.fillRect(own, numbers ? theme.faint : theme.background);
    Canvas canvas(painter, theme, 1, Medium::Screen);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > margin.height()) {
            break;
        }
        const int line = chunk_.firstLine + block.blockNumber();
        const double left =
            numbers ? 2
                    : std::min<double>(own.left(), block.layout()->lineAt(0).naturalTextRect().right() + 8);
        const QRectF row(left, top + 1.5, margin.width() - left - 4, fontMetrics().lineSpacing());
        canvas.text(row, numbers ? QString::number(line) : noteForLine(document_, line),
                    {metrics::smallSize - (numbers ? 2 : 0), theme.muted}, Qt::AlignRight);
    }
}

void InputEditor::keyPressEvent(QKeyEvent* event) {
    // Shift+Return would insert a Unicode line separator, which does not start a new line of the input.
    if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly()) {
        insertPlainText("\n");
    } else if (event->matches(QKeySequence::MoveToStartOfDocument) && !concealed_) {
        goToOffset(0);
    } else if (event->matches(QKeySequence::MoveToEndOfDocument) && !concealed_) {
        goToOffset(countOf(*document_.text()));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
    const bool all = event->matches(QKeySequence::SelectAll);
    const SelectionExtent reach{all || event->matches(QKeySequence::SelectStartOfDocument),
                                all || event->matches(QKeySequence::SelectEndOfDocument)};
    if (reach.toStart || reach.toEnd) {
        extendSelection(reach);
    }
}

void InputEditor::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    sinceTyping_.invalidate();
    if (!textCursor().hasSelection()) {
        showLine(document_, chunk_.firstLine + textCursor().blockNumber());
    }
}

void InputEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutMargins();
}

void InputEditor::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    QUndoStack& history = document_.history();
    for (QAction* action : menu->actions()) {
        if (action->objectName() == "edit-undo" || action->objectName() == "edit-redo") {
            const bool undoes = action->objectName() == "edit-undo";
            action->setEnabled(undoes ? history.canUndo() : history.canRedo());
            connect(action, &QAction::triggered, &history, undoes ? &QUndoStack::undo : &QUndoStack::redo);
        } else if (action->objectName() == "select-all") {
            connect(action, &QAction::triggered, this, [this] { extendSelection({true, true}); });
        }
    }
    menu->addSeparator();
    menu->addAction(Text::tr("Read the Selection"), this, &InputEditor::openSelectionRequested)
        ->setEnabled(textCursor().hasSelection());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

void InputEditor::insertFromMimeData(const QMimeData* source) {
    std::string text = normalizeLineEnds(source->text().toUtf8());
    sinceTyping_.invalidate();
    if (std::ssize(text) <= largestTypedPaste) {
        insertPlainText(toText(text));
    } else {
        document_.replaceText({selectedSpan(), std::move(text)});
    }
    sinceTyping_.invalidate();
}

} // namespace stepboard
