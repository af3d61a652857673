#include "ui/lesson/slide_text.h"

namespace stepboard {
namespace {

/// Returns the area that the text has on a 16:9 slide. Text pages are split for that one shape, so that they
/// are the same on every screen and in every export.
QSizeF defaultTextAreaFor(const Slide& slide) {
    constexpr QSizeF alone(1176, 560);
    constexpr QSizeF besideFigure(505, 560);
    constexpr QSizeF onCover(505, 200);
    if (slide.pageStyle() == PageStyle::Cover) {
        return onCover;
    }
    const QSizeF area = slide.problem ? besideFigure : alone;
    const bool isShared = slide.vote || (slide.problem && slide.view.base.parts.code);
    return {area.width(), area.height() / (isShared ? 2 : 1)};
}

} // namespace

SlideText::SlideText(const Slide& slide)
    : text_(slide.bodyText.get()), pictures_(slide.pictures), area_(defaultTextAreaFor(slide)) {
    const std::vector<TextBlock> all = parseMarkdown(text_, pictures_);
    for (const TextBlock& block : all) {
        pictureError_ = pictureError_.isEmpty() ? block.pictureError : pictureError_;
        unknownCommands_ << block.unknownCommands;
    }
    unknownCommands_.removeDuplicates();
    std::vector<std::vector<TextBlock>> pages = splitIntoPages(all, area_);
    const int largestSize = pages.size() > 1 ? fontSizeOfPages : FormattedText::usualLargestSize;
    for (std::vector<TextBlock>& page : pages) {
        itemsThrough_.push_back((itemsThrough_.empty() ? 0 : itemsThrough_.back()) + countOf(page));
        pages_.push_back(std::make_shared<const FormattedText>(std::move(page), largestSize));
    }
}

bool SlideText::matches(const Slide& slide) const {
    return text_ == slide.bodyText.get() && pictures_ == slide.pictures && area_ == defaultTextAreaFor(slide);
}

SideTextPtr SlideText::sideTextAt(int stop, bool byItem, std::optional<Ballot> ballot) const {
    stop = std::clamp(stop, 1, stopCount(byItem));
    const int items = byItem ? std::min(stop, itemsThrough_.back()) : itemsThroughPage(stop);
    const auto page = std::ranges::lower_bound(itemsThrough_, items) - itemsThrough_.begin();
    return makeSideText(pages_[page], items - (page > 0 ? itemsThrough_[page - 1] : 0), std::move(ballot));
}

} // namespace stepboard
