#pragma once

#include "ui/figure/view_state.h"
#include "ui/scene/track.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace stepboard {

/// Plays, steps and seeks along a timeline. It holds no position: it asks for the current one, and signals
/// where to move. Its timer runs only while something moves.
class Player : public QObject {
    Q_OBJECT

public:
    struct Timeline {
        Track track; ///< Its length is 0 while nothing may be played.
        Position position;
    };

    /// A speed that means two steps a second, however long the timeline is.
    static constexpr double slowSpeed = 0;
    /// The speeds on offer, as multiples of the track's normal speed.
    static constexpr std::array speeds{slowSpeed, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0};

    /// `timeline` returns the current track and position whenever it is called.
    explicit Player(std::function<Timeline()> timeline);

    /// Returns false while there is nothing to play, or a question hides the future.
    bool isEnabled() const { return track().length > 0; }
    Track track() const { return timeline_().track; }
    Position position() const { return timeline_().position; }
    bool isPlaying() const { return playing_; }
    /// Plays to the end. If it is at the end already, it starts from the beginning.
    void play();
    /// Plays up to that step, if it lies ahead.
    void playTo(Step step);
    /// Stops playing or gliding, on a whole step.
    void pause();
    /// Pauses if it is playing, and otherwise plays.
    void toggle();

    /// Returns the current step, or the one that it is gliding to.
    Step step() const;
    /// Stops, and jumps to a step, or to that fraction of the way to the next.
    void seek(Step step, double fraction = 0);
    /// Moves forwards or backwards. A single step glides if the track allows it.
    void stepBy(int steps);
    /// Jumps to the next event if `direction` is positive, or else to the previous. With none, to that end.
    void seekEvent(int direction);

    double speed() const { return speed_; }
    void setSpeed(double speed);
    /// Goes to the next faster of `speeds` for 1, and the next slower for −1. It never chooses `slowSpeed`,
    /// which it takes for the slowest.
    void changeSpeed(int direction);
    /// Turns the animation between steps on or off.
    void setGliding(bool gliding) { gliding_ = gliding; }
    bool isGliding() const { return gliding_; }

Q_SIGNALS:
    /// The owner of the position should move it here.
    void moved(stepboard::Step step, double fraction);
    /// It has started or stopped playing, or its speed has changed.
    void playbackChanged();

private:
    void tick();
    void stop();
    void moveTo(double position);

    std::function<Timeline()> timeline_;
    QTimer timer_;
    QElapsedTimer clock_;
    double position_ = 0; ///< Exact for any timeline: they are far shorter than 2^53 steps.
    Position shown_;
    std::optional<Step> target_; ///< Where a single step's glide ends.
    Step until_ = lastStep;
    double speed_ = 1;
    bool playing_ = false;
    bool gliding_ = true;
};

} // namespace stepboard
