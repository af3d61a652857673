#pragma once

#include "ui/document/scene_document.h"
#include "ui/widgets/editor/text_chunks.h"

#include <QElapsedTimer>
#include <QPlainTextEdit>

namespace stepboard {

/// Edits a document's text, one chunk at a time, with line numbers on the left and meanings on the right.
class InputEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit InputEditor(SceneDocument& document);

    int chunkCount() const { return countOf(chunks_); }
    int chunkIndex() const { return chunkIndex_; }
    void showChunk(int index);
    /// Turns to its chunk, and puts the cursor there.
    void reveal(int offset);
    /// Enough to show every line.
    int wantedHeight() const;
    /// In the whole text.
    Span selectedSpan() const;

Q_SIGNALS:
    void chunkChanged();
    void selectionWanted();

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
    /// How far the selection reaches beyond the chunk on show.
    struct Reach {
        bool toStart = false;
        bool toEnd = false;
    };

    void extendSelection(Reach reach);

    void onTyped();
    void onTextChanged(Span edited);
    void onViewChanged();
    void revealCase();
    /// False if its chunk is on show already.
    bool turnTo(int offset);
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
    Reach reach_;
    bool syncing_ = false;
    bool concealed_ = false;
    int caseShown_ = -1;
    int gesture_ = 0;
    QElapsedTimer sinceTyping_;
    Margin* numbers_;
    Margin* notes_;
};

} // namespace stepboard
