#pragma once

#include "ui/document/player.h"
#include "ui/replay/replay.h"

namespace stepboard {

/// Holds a replay and the step at which it is shown, and plays it by line or by the picture's seconds or
/// cells.
class ReplayCursor : public QObject {
    Q_OBJECT

public:
    ReplayCursor();

    /// Returns the replay, or null.
    const ReplayPtr& replay() const { return replay_; }
    /// Shows a replay, or none, at its opening step. While a run is being recorded, a step that the user has
    /// gone back to is kept.
    void show(ReplayPtr replay);
    /// Shows the same recording with another reading, as in the constructor of `Replay`.
    void chooseReading(int index);

    /// Returns the step of the trace, whichever timeline is in use.
    int step() const { return step_; }
    void goToDifference();
    bool goesByLine() const { return goesByLine_ || !replay_ || !replay_->picture(); }
    void setGoesByLine(bool byLine);
    Player& player() { return player_; }

Q_SIGNALS:
    void replayChanged();
    void moved();

private:
    Player::Timeline timeline() const;
    /// Returns the place of a step on the timeline that is in use.
    Step placeOf(int step) const;

    ReplayPtr replay_;
    int step_ = 0;
    bool goesByLine_ = true;
    Player player_{[this] { return timeline(); }};
};

} // namespace stepboard
