#include "ui/document/player.h"

#include <cmath>

namespace stepboard {
namespace {

constexpr double glideStepsPerSecond = 8;
constexpr double slowStepsPerSecond = 2;

} // namespace

Player::Player(std::function<Timeline()> timeline) : timeline_(std::move(timeline)) {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
}

void Player::play() {
    if (!isEnabled()) {
        return;
    }
    const Step step = timeline_().position.step;
    target_.reset();
    moveTo(step == track().length ? 0 : static_cast<double>(step));
    playing_ = true;
    until_ = lastStep;
    clock_.start();
    timer_.start();
    Q_EMIT playbackChanged();
}

void Player::playTo(Step step) {
    if (isEnabled() && this->step() < std::min(step, track().length)) {
        play();
        until_ = step;
    }
}

Step Player::step() const {
    return target_.value_or(timeline_().position.step);
}

void Player::pause() {
    if (timer_.isActive()) {
        seek(step());
    }
}

void Player::toggle() {
    if (playing_) {
        pause();
    } else {
        play();
    }
}

void Player::stop() {
    timer_.stop();
    target_.reset();
    if (std::exchange(playing_, false)) {
        Q_EMIT playbackChanged();
    }
}

void Player::seek(Step step, double fraction) {
    stop();
    if (isEnabled()) {
        moveTo(static_cast<double>(std::clamp<Step>(step, 0, track().length)) + fraction);
    }
}

void Player::stepBy(int steps) {
    if (!isEnabled()) {
        return;
    }
    const bool hurried = target_.has_value();
    const Step from = step();
    const Step to = std::clamp<Step>(from + steps, 0, track().length);
    if (!gliding_ || !track().isAnimated || hurried || std::abs(to - from) != 1) {
        seek(to);
        return;
    }
    seek(from);
    target_ = to;
    clock_.start();
    timer_.start();
}

void Player::seekEvent(int direction) {
    if (isEnabled()) {
        const Step step = timeline_().position.step;
        seek(direction > 0 ? track().eventAfter(step).value_or(lastStep)
                           : track().eventBefore(step).value_or(0));
    }
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT playbackChanged();
}

void Player::changeSpeed(int direction) {
    if (speed_ == slowSpeed && direction < 0) {
        return;
    }
    const auto index = std::ranges::find(speeds, speed_) - speeds.begin() + direction;
    setSpeed(speeds[std::clamp<std::ptrdiff_t>(index, 1, std::ssize(speeds) - 1)]);
}

void Player::tick() {
    const auto [timeline, position] = timeline_();
    // It gives way if something else has moved the position.
    if (timeline.length == 0 || position.step != shown_.step || position.track != shown_.track) {
        stop();
        return;
    }
    const double seconds = std::min(0.25, static_cast<double>(clock_.restart()) / 1000);
    const auto goal = static_cast<double>(target_.value_or(std::min(until_, timeline.length)));
    const double playRate = speed_ == slowSpeed ? slowStepsPerSecond : speed_ * timeline.stepsPerSecond;
    const double stride = seconds * (target_ ? glideStepsPerSecond : playRate);
    if (std::abs(goal - position_) <= stride) {
        seek(static_cast<Step>(goal));
    } else {
        moveTo(position_ + std::copysign(stride, goal - position_));
    }
}

void Player::moveTo(double position) {
    position_ = position;
    const auto step = static_cast<Step>(position);
    Q_EMIT moved(step, gliding_ ? position - std::floor(position) : 0);
    shown_ = timeline_().position;
}

} // namespace stepboard
