#include "ui/document/text_change.h"

namespace stepboard {

TextChange::TextChange(std::function<Snapshot()> text, TextEdit edit, int gesture, Replace replace)
    : text_(std::move(text)), replace_(std::move(replace)), gesture_(gesture), offset_(edit.span.offset),
      removed_(text_()->substr(offset_, edit.span.length)), inserted_(std::move(edit.text)) {}

int TextChange::newGesture() {
    static int last = 1; // A lesson's own changes have the id 1.
    return ++last;
}

/// Both edits have been applied already, so the original text is found by undoing them on a copy of the part
/// that they changed.
bool TextChange::mergeWith(const QUndoCommand* command) {
    const auto& next = *static_cast<const TextChange*>(command);
    const int start = std::min(offset_, next.offset_);
    const int endBetween = std::max(offset_ + countOf(inserted_), next.offset_ + countOf(next.removed_));
    const std::string after =
        text_()->substr(start, endBetween - start + countOf(next.inserted_) - countOf(next.removed_));
    std::string before = after;
    before.replace(next.offset_ - start, next.inserted_.size(), next.removed_)
        .replace(offset_ - start, inserted_.size(), removed_);
    TextEdit both = minimalEdit(before, after);
    offset_ = start + both.span.offset;
    removed_ = before.substr(both.span.offset, both.span.length);
    inserted_ = std::move(both.text);
    setObsolete(removed_.empty() && inserted_.empty());
    return true;
}

} // namespace stepboard
