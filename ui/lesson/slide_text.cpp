#include "ui/lesson/slide_text.h"

namespace stepboard {
namespace {

/// Returns the area that the text has on a 16:9 slide. Text pages are split for that one shape, so that they
/// are the same on every screen and in every export.
QSizeF defaultTextAreaFor(const Slide& slide) {
    constexpr QSizeF alone(1040, 566);
    constexpr QSizeF besideFigure(526, 520);
    const QSizeF area = slide.problem ? besideFigure : alone;
    const bool isShared = slide.vote || (slide.problem && slide.view.base.parts.code);
    return {area.width(), area.height() / (isShared ? 2 : 1)};
}

} // namespace

SlideText::SlideText(const Slide& slide)
    : text_(slide.bodyText.get()), pictures_(slide.pictures), area_(defaultTextAreaFor(slide)) {
    const FormattedText all(parseMarkdown(text_, pictures_));
    for (const TextBlock& block : all.blocks()) {
        pictureError_ = pictureError_.isEmpty() ? block.pictureError : pictureError_;
    }
    std::vector<std::vector<TextBlock>> pages = all.splitIntoPages(area_);
    const int padding = pages.size() > 1 ? 1 : 0; // Each of several pages ends in a blank passage.
    for (std::vector<TextBlock>& page : pages) {
        itemsThrough_.push_back((itemsThrough_.empty() ? 0 : itemsThrough_.back()) + countOf(page) - padding);
        pages_.push_back(std::make_shared<const FormattedText>(std::move(page)));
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
