#include "ui/document/replay_cursor.h"

#include "ui/replay/replay_page.h"

namespace stepboard {

ReplayCursor::ReplayCursor() {
    connect(&player_, &Player::moved, this, [this](Step place) {
        const int step = goesByLine() ? static_cast<int>(place) : replay_->moments()[place];
        if (std::exchange(step_, step) != step) {
            Q_EMIT moved();
        }
    });
}

void ReplayCursor::show(ReplayPtr replay) {
    const bool keepsStep =
        replay && replay_ && replay_->recording().isPartial && step_ < replay_->trace().lastStep();
    if (!keepsStep) {
        player_.pause();
    }
    replay_ = std::move(replay);
    const int opening = replay_ ? replay_->openingStep() : 0;
    step_ = keepsStep ? std::min(step_, replay_->trace().lastStep()) : opening;
    Q_EMIT replayChanged();
    Q_EMIT moved();
}

void ReplayCursor::chooseReading(int index) {
    show(std::make_shared<const Replay>(replay_->recording(), index));
}

void ReplayCursor::goToDifference() {
    player_.seek(placeOf(replay_->openingStep()));
}

void ReplayCursor::setGoesByLine(bool byLine) {
    player_.pause();
    goesByLine_ = byLine;
    Q_EMIT moved();
}

Step ReplayCursor::placeOf(int step) const {
    return goesByLine() ? step
                        : std::ranges::lower_bound(replay_->moments(), step) - replay_->moments().begin();
}

Player::Timeline ReplayCursor::timeline() const {
    if (!replay_) {
        return {};
    }
    Track track = trackOf(*replay_);
    if (!goesByLine()) {
        track.length = countOf(replay_->moments()) - 1;
        track.stepsPerSecond /= 2;
        for (EventSeries& difference : track.events) {
            difference = eventAt(placeOf(replay_->openingStep()), difference.shape, difference.name);
        }
    }
    return {track, {.step = placeOf(step_)}};
}

} // namespace stepboard
