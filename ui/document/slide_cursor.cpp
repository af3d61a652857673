#include "ui/document/slide_cursor.h"

namespace stepboard {

LessonPosition SlideCursor::startOf(int index) const {
    if (lesson_.slides.empty()) {
        return {};
    }
    const int nearest = std::clamp(index, 0, countOf(lesson_.slides) - 1);
    return {nearest, Script(lesson_.slides[nearest]).opening()};
}

LessonPosition SlideCursor::position(bool byItem) const {
    if (!slide()) {
        return {};
    }
    const Script order = script(byItem);
    const Activity& activity = viewer_.activity();
    Beat beat = target_.beat;
    beat.items = std::min(beat.items, order.closing().items);
    if (viewer_.solver().isReady() || !slide()->problem) {
        beat.step = order.hasRange() && !activity.isAsking() ? viewer_.player().step() : order.closing().step;
        beat.isRevealed = activity.isRevealed();
    }
    return {index(), beat};
}

std::optional<LessonPosition> SlideCursor::neighbour(int direction, bool byItem) const {
    if (!slide()) {
        return std::nullopt;
    }
    const Script order = script(byItem);
    const Beat now = position(byItem).beat;
    if (const auto beat = direction > 0 ? order.after(now) : order.before(now)) {
        return LessonPosition{index(), *beat};
    }
    const int next = index() + direction;
    if (next < 0 || next >= countOf(lesson_.slides)) {
        return std::nullopt;
    }
    const Script other(lesson_.slides[next]);
    return LessonPosition{next, direction > 0 ? other.opening() : other.closing()};
}

Script SlideCursor::script(bool byItem) const {
    Step length = viewer_.solver().state() == Solver::State::Broken ? 0 : lastStep;
    if (viewer_.solver().isReady() && !viewer_.activity().isAsking()) {
        length = viewer_.scene()->track(viewer_.view()).length;
    }
    return Script(*slide(), slideText().stopCount(byItem), length);
}

Activity::Plan SlideCursor::planAt(const Beat& beat, const Script& order) const {
    if (!order.poses(beat)) {
        return {.tool = slide()->plays ? ToolKind::Play : ToolKind::Inspect, .slide = slide()->id};
    }
    return {slide()->vote ? ToolKind::Vote : ToolKind::Predict, slide()->question,
            slide()->vote.value_or(Poll{}), slide()->id, beat.isRevealed};
}

AsidePtr SlideCursor::sideText(bool byItem) const {
    return slideText().asideAt(target_.beat.items, byItem, viewer_.activity().ballot());
}

const SlideWords& SlideCursor::slideText() const {
    if (!slideText_ || !slideText_->areOf(*slide())) {
        slideText_.emplace(*slide());
    }
    return *slideText_;
}

} // namespace stepboard
