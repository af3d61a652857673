#pragma once

#include "ui/document/scene_document.h"
#include "ui/widgets/editor/text_chunks.h"

#include <QElapsedTimer>
#include <QPlainTextEdit>

namespace stepboard {

/// Edits a document's text, one chunk at a time. Line numbers are on the left, and what each line means is on
/// the right. Offsets are bytes in the whole text, and positions are Qt's cursor positions in the chunk.
class InputEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit InputEditor(SceneDocument& document);

    int chunkCount() const { return countOf(chunks_); }
    int chunkIndex() const { return chunkIndex_; }
    /// Splits the document's text into chunks again, and shows the one with this index, which counts from 0
    /// and is clamped. Unlike `goToOffset`, it does not check whether a question hides the answer.
    void showChunk(int index);
    /// Shows the chunk that contains this offset, and moves the cursor there. It does nothing while a
    /// question hides the answer.
    void goToOffset(int offset);
    /// Returns the height in pixels that shows every line of the chunk.
    int contentHeight() const;
    /// Returns the selection as a span of the whole text.
    Span selectedSpan() const;

Q_SIGNALS:
    /// A chunk has been loaded, perhaps the same one again, or the text has been split again. `chunkIndex`
    /// and `chunkCount` may have changed.
    void chunkChanged();
    /// The user has asked to open the selected text as an input of its own.
    void openSelectionRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    class Margin;
    /// Whether the selection goes beyond the current chunk, to the start or the end of the whole text.
    struct SelectionExtent {
        bool toStart = false;
        bool toEnd = false;
    };

    void extendSelection(SelectionExtent reach);

    void onTyped();
    void onTextChanged(Span edited);
    void onViewChanged();
    void scrollToCase();
    /// Shows the chunk that contains this offset. It returns false if that chunk was shown already.
    bool showChunkAt(int offset);
    void load(TextChunk chunk);
    void underlineError();
    void layOutMargins();
    void paintMargin(QWidget& margin, bool numbers);
    int positionOf(int offset) const;
    int offsetOf(int position) const;

    SceneDocument& document_;
    std::vector<TextChunk> chunks_;
    int chunkIndex_ = 0;
    TextChunk chunk_;
    std::string shown_;
    SelectionExtent selectionExtent_;
    bool syncing_ = false;
    bool concealed_ = false;
    int caseShown_ = -1;
    int gesture_ = 0;
    QElapsedTimer sinceTyping_;
    Margin* numbers_;
    Margin* notes_;
};

} // namespace stepboard
