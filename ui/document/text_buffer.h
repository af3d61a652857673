#pragma once

#include "engine/input/edits.h"

#include <QUndoStack>

#include <memory>

namespace stepboard {

/// A text and its one undo history, shared by the editor and the picture. The text is an immutable
/// snapshot, so that a worker can read it while the next is being typed.
class TextBuffer : public QObject {
    Q_OBJECT

public:
    using Snapshot = std::shared_ptr<const std::string>;

    /// Its history is emptied quietly first: a dying undo stack would announce that it is clean.
    ~TextBuffer() override { history_.disconnect(); }

    const Snapshot& text() const { return text_; }
    QUndoStack& history() { return history_; }
    const QUndoStack& history() const { return history_; }

    /// Forgets the history.
    void reset(Snapshot text);
    /// Consecutive changes with the same `gesture`, other than 0, are undone as one.
    void replace(const TextEdit& edit, int gesture = 0);
    void replaceAll(std::string_view text, int gesture = 0) { replace(difference(*text_, text), gesture); }

    static int newGesture();

Q_SIGNALS:
    /// `edited` is what now stands in the place of the change.
    void changed(stepboard::Span edited);

private:
    class Change;
    void apply(int offset, const std::string& removed, const std::string& inserted);

    Snapshot text_ = std::make_shared<const std::string>();
    QUndoStack history_;
};

} // namespace stepboard
