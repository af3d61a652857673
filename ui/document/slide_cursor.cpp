#include "ui/document/slide_cursor.h"

namespace stepboard {

LessonPosition SlideCursor::startOf(int index) const {
    if (lesson_.slides.empty()) {
        return {};
    }
    const int nearest = std::clamp(index, 0, countOf(lesson_.slides) - 1);
    return {nearest, SlideSequence(lesson_.slides[nearest]).firstStage()};
}

LessonPosition SlideCursor::position(bool byItem) const {
    if (!slide()) {
        return {};
    }
    const SlideSequence order = sequence(byItem);
    const Activity& activity = viewer_.activity();
    SlideStage stage = target_.stage;
    stage.textStop = std::min(stage.textStop, order.lastStage().textStop);
    if (viewer_.solver().isReady() || !slide()->problem) {
        stage.step =
            order.hasRange() && !activity.isAsking() ? viewer_.player().step() : order.lastStage().step;
        stage.isRevealed = activity.isRevealed();
    }
    return {index(), stage};
}

std::optional<LessonPosition> SlideCursor::neighbour(int direction, bool byItem) const {
    if (!slide()) {
        return std::nullopt;
    }
    const SlideSequence order = sequence(byItem);
    const SlideStage now = position(byItem).stage;
    if (const auto stage = direction > 0 ? order.after(now) : order.before(now)) {
        return LessonPosition{index(), *stage};
    }
    const int next = index() + direction;
    if (next < 0 || next >= countOf(lesson_.slides)) {
        return std::nullopt;
    }
    const SlideSequence other(lesson_.slides[next]);
    return LessonPosition{next, direction > 0 ? other.firstStage() : other.lastStage()};
}

SlideSequence SlideCursor::sequence(bool byItem) const {
    Step length = viewer_.solver().state() == Solver::State::Broken ? 0 : lastStep;
    if (viewer_.solver().isReady() && !viewer_.activity().isAsking()) {
        length = viewer_.scene()->track(viewer_.view()).length;
    }
    return SlideSequence(*slide(), slideText().stopCount(byItem), length);
}

Activity::Plan SlideCursor::planAt(const SlideStage& stage, const SlideSequence& order) const {
    if (!slide()->challenge.isEmpty()) {
        return {.tool = ToolKind::Challenge,
                .slide = slide()->id,
                .isRevealed = stage.isRevealed,
                .mistake = slide()->challenge};
    }
    if (!order.showsQuestion(stage)) {
        return {.tool = slide()->isGame ? ToolKind::Play : ToolKind::Inspect, .slide = slide()->id};
    }
    return {slide()->vote ? ToolKind::Vote : ToolKind::Quiz, slide()->question,
            slide()->vote.value_or(Poll{}), slide()->id, stage.isRevealed};
}

SideTextPtr SlideCursor::sideText(bool byItem) const {
    return slideText().sideTextAt(target_.stage.textStop, byItem, viewer_.activity().ballot());
}

const SlideText& SlideCursor::slideText() const {
    if (!slideText_ || !slideText_->matches(*slide())) {
        slideText_.emplace(*slide());
    }
    return *slideText_;
}

} // namespace stepboard
