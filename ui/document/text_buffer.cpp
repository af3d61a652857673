#include "ui/document/text_buffer.h"

namespace stepboard {

class TextBuffer::Change final : public QUndoCommand {
public:
    Change(TextBuffer& buffer, const TextEdit& edit, int gesture)
        : buffer_(buffer), offset_(edit.span.offset),
          removed_(buffer.text_->substr(offset_, edit.span.length)), inserted_(edit.text), gesture_(gesture) {
    }

    void redo() override { buffer_.apply(offset_, removed_, inserted_); }
    void undo() override { buffer_.apply(offset_, inserted_, removed_); }
    int id() const override { return gesture_ == 0 ? -1 : gesture_; }

    /// Both are done already, so the text before them is found by undoing them on a copy.
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Change*>(command);
        std::string before = *buffer_.text_;
        before.replace(next.offset_, next.inserted_.size(), next.removed_)
            .replace(offset_, inserted_.size(), removed_);
        TextEdit both = difference(before, *buffer_.text_);
        offset_ = both.span.offset;
        removed_ = before.substr(offset_, both.span.length);
        inserted_ = std::move(both.text);
        setObsolete(removed_.empty() && inserted_.empty());
        return true;
    }

private:
    TextBuffer& buffer_;
    int offset_;
    std::string removed_;
    std::string inserted_;
    int gesture_;
};

void TextBuffer::reset(Snapshot text) {
    text_ = std::move(text);
    history_.clear();
    Q_EMIT changed({});
}

void TextBuffer::replace(const TextEdit& edit, int gesture) {
    if (std::string_view(*text_).substr(edit.span.offset, edit.span.length) != edit.text) {
        history_.push(new Change(*this, edit, gesture));
    }
}

int TextBuffer::newGesture() {
    static int last = 0;
    return ++last;
}

void TextBuffer::apply(int offset, const std::string& removed, const std::string& inserted) {
    text_ = std::make_shared<const std::string>(
        std::move(std::string(*text_).replace(offset, removed.size(), inserted)));
    Q_EMIT changed({offset, countOf(inserted)});
}

} // namespace stepboard
