#include "ui/lesson/slide_sequence.h"

namespace stepboard {

SlideSequence::SlideSequence(const Slide& slide, int items, Step length)
    : textStops_(std::max(1, items)), stride_(slide.stride), hasQuestion_(slide.hasQuestionOrVote()) {
    const Step first = slide.view.step.value_or(0);
    if (const Step last = std::min(slide.endStep.value_or(0), length); last > first && !slide.isHandsOn()) {
        first_ = first;
        last_ = last;
    }
}

std::optional<SlideStage> SlideSequence::after(SlideStage stage) const {
    if (stage.textStop < textStops_) {
        ++stage.textStop;
    } else if (hasRange() && stage.step < last_) {
        stage.step = stage.step < first_ ? first_ : stepAtStop((stage.step - first_) / stride_ + 1);
    } else if (hasQuestion_ && !stage.isRevealed) {
        stage = lastStage();
    } else {
        return std::nullopt;
    }
    return stage;
}

std::optional<SlideStage> SlideSequence::before(SlideStage stage) const {
    stage.textStop = std::min(stage.textStop, textStops_);
    if (stage.isRevealed) {
        stage.isRevealed = false;
    } else if (hasRange() && stage.step > first_) {
        stage.step = stepAtStop((stage.step - first_ - 1) / stride_);
    } else if (stage.textStop > 1) {
        --stage.textStop;
    } else {
        return std::nullopt;
    }
    return stage;
}

ViewRequest viewRequestAt(const Slide& slide, const SlideStage& stage) {
    ViewRequest request = slide.view;
    if (SlideSequence(slide).hasRange()) {
        request.allowsOutOfRange = request.allowsOutOfRange || stage.step != request.step;
        request.step = stage.step;
    }
    return request;
}

} // namespace stepboard
