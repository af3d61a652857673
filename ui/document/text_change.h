#pragma once

#include "engine/input/edits.h"

#include <QUndoCommand>

#include <functional>

namespace stepboard {

/// An undoable edit of a text. Consecutive edits with the same `gesture`, other than 0, are undone as one.
class TextChange final : public QUndoCommand {
public:
    using Snapshot = std::shared_ptr<const std::string>;
    using Replace = std::function<void(Span, std::string_view)>;

    /// `text` returns the current text whenever it is called, and `replace` changes a span of it.
    TextChange(std::function<Snapshot()> text, TextEdit edit, int gesture, Replace replace);

    /// Returns a gesture id that has not been used yet.
    static int newGesture();

    void redo() override { replace_({offset_, countOf(removed_)}, inserted_); }
    void undo() override { replace_({offset_, countOf(inserted_)}, removed_); }
    int id() const override { return gesture_ == 0 ? -1 : gesture_; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    std::function<Snapshot()> text_;
    Replace replace_;
    int gesture_;
    int offset_;
    std::string removed_;
    std::string inserted_;
};

} // namespace stepboard
