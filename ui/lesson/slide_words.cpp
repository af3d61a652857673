#include "ui/lesson/slide_words.h"

namespace stepboard {
namespace {

/// Returns the area that the text has on a 16:9 slide. Text pages are split for that one shape, so that they
/// are the same on every screen and in every export.
QSizeF usualRoomFor(const Slide& slide) {
    constexpr QSizeF alone(1040, 566);
    constexpr QSizeF besideFigure(526, 520);
    const QSizeF room = slide.problem ? besideFigure : alone;
    const bool isShared = slide.vote || (slide.problem && slide.view.base.parts.code);
    return {room.width(), room.height() / (isShared ? 2 : 1)};
}

} // namespace

SlideWords::SlideWords(const Slide& slide)
    : text_(slide.words.get()), pictures_(slide.pictures), room_(usualRoomFor(slide)) {
    const Prose all(parseMarkdown(text_, pictures_));
    for (const Passage& passage : all.passages()) {
        pictureError_ = pictureError_.isEmpty() ? passage.pictureError : pictureError_;
    }
    std::vector<std::vector<Passage>> pages = all.pagesIn(room_);
    const int padding = pages.size() > 1 ? 1 : 0; // Each of several pages ends in a blank passage.
    for (std::vector<Passage>& page : pages) {
        itemsThrough_.push_back((itemsThrough_.empty() ? 0 : itemsThrough_.back()) + countOf(page) - padding);
        pages_.push_back(std::make_shared<const Prose>(std::move(page)));
    }
}

bool SlideWords::areOf(const Slide& slide) const {
    return text_ == slide.words.get() && pictures_ == slide.pictures && room_ == usualRoomFor(slide);
}

AsidePtr SlideWords::asideAt(int stop, bool byItem, std::optional<Ballot> ballot) const {
    stop = std::clamp(stop, 1, stopCount(byItem));
    const int items = byItem ? std::min(stop, itemsThrough_.back()) : itemsThroughPage(stop);
    const auto page = std::ranges::lower_bound(itemsThrough_, items) - itemsThrough_.begin();
    return asideOf(pages_[page], items - (page > 0 ? itemsThrough_[page - 1] : 0), std::move(ballot));
}

} // namespace stepboard
