#pragma once

#include "ui/lesson/lesson.h"
#include "ui/scene/aside.h"

namespace stepboard {

/// A slide's words, parsed and broken into pages. The clicker goes through them in stops: an item each if
/// they are revealed by item, and otherwise a page each.
class SlideWords {
public:
    explicit SlideWords(const Slide& slide);

    /// Returns whether these are still that slide's words.
    bool areOf(const Slide& slide) const;
    int stopCount(bool byItem) const { return std::max(1, byItem ? itemsThrough_.back() : countOf(pages_)); }
    /// Returns the stop, by item, at which a page is complete. Both count from 1.
    int itemsThroughPage(int page) const { return itemsThrough_[page - 1]; }
    /// Returns what is on show at a stop, with the ballot below it. One past the last means the last.
    AsidePtr asideAt(int stop, bool byItem, std::optional<Ballot> ballot) const;
    /// Returns the error of the first picture that cannot be shown. Empty if all can be.
    const QString& pictureError() const { return pictureError_; }

private:
    QString text_;
    Pictures pictures_;
    QSizeF room_;
    std::vector<std::shared_ptr<const Prose>> pages_;
    std::vector<int> itemsThrough_;
    QString pictureError_;
};

} // namespace stepboard
