#include "ui/lesson/script.h"

namespace stepboard {

Script::Script(const Slide& slide, int items, Step length)
    : items_(std::max(1, items)), stride_(slide.stride), asks_(slide.asks()) {
    const Step first = slide.view.step.value_or(0);
    if (const Step last = std::min(slide.until.value_or(0), length); last > first && !slide.plays) {
        first_ = first;
        last_ = last;
    }
}

std::optional<Beat> Script::after(Beat beat) const {
    if (beat.items < items_) {
        ++beat.items;
    } else if (hasRange() && beat.step < last_) {
        beat.step = beat.step < first_ ? first_ : stop((beat.step - first_) / stride_ + 1);
    } else if (asks_ && !beat.isRevealed) {
        beat = closing();
    } else {
        return std::nullopt;
    }
    return beat;
}

std::optional<Beat> Script::before(Beat beat) const {
    beat.items = std::min(beat.items, items_);
    if (beat.isRevealed) {
        beat.isRevealed = false;
    } else if (hasRange() && beat.step > first_) {
        beat.step = stop((beat.step - first_ - 1) / stride_);
    } else if (beat.items > 1) {
        --beat.items;
    } else {
        return std::nullopt;
    }
    return beat;
}

ViewRequest requestAt(const Slide& slide, const Beat& beat) {
    ViewRequest request = slide.view;
    if (Script(slide).hasRange()) {
        request.takesNearest = request.takesNearest || beat.step != request.step;
        request.step = beat.step;
    }
    return request;
}

} // namespace stepboard
