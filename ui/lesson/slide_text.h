#pragma once

#include "ui/lesson/lesson.h"
#include "ui/scene/side_text.h"

namespace stepboard {

/// A slide's text, parsed and split into text pages. Clicks go through it in stops, counted from 1: a stop
/// for each item if it is revealed by item, and otherwise for each text page.
class SlideText {
public:
    explicit SlideText(const Slide& slide);

    /// Returns whether this is still up to date for that slide: it has the same text in the current language,
    /// the same pictures, and the same space for the text, which a figure, a vote or the code panel reduces.
    bool matches(const Slide& slide) const;
    /// Returns the number of stops, which is at least 1.
    int stopCount(bool byItem) const { return std::max(1, byItem ? itemsThrough_.back() : countOf(pages_)); }
    /// Returns the number of items up to the end of a text page. Text pages count from 1.
    int itemsThroughPage(int page) const { return itemsThrough_[page - 1]; }
    /// Returns the text that is visible at a stop, with the ballot below it, or null if there is neither. A
    /// stop past the end means the last one.
    SideTextPtr sideTextAt(int stop, bool byItem, std::optional<Ballot> ballot) const;
    /// Returns the error of the first picture that cannot be shown. Empty if all can be.
    const QString& pictureError() const { return pictureError_; }
    /// Returns the commands in its formulas that are not known, each once.
    const QStringList& unknownCommands() const { return unknownCommands_; }

private:
    QString text_;
    PictureFiles pictures_;
    QSizeF area_;
    std::vector<std::shared_ptr<const FormattedText>> pages_;
    std::vector<int> itemsThrough_;
    QString pictureError_;
    QStringList unknownCommands_;
};

} // namespace stepboard
