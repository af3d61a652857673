#pragma once

#include "ui/scene/exercises.h"

#include <QObject>
#include <QVariantAnimation>

namespace stepboard {

/// A game that a student is playing: the moves so far, and the scene that they lead to.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Continues the last of `games` on the input of `base`, and records new moves there, so `games` must
    /// outlive the session. If it `glides`, each move is animated.
    GameSession(ScenePtr base, ViewState start, std::vector<Moves>& games, bool glides);

    /// Returns the solved input that the game is played on.
    const ScenePtr& base() const { return base_; }
    const GameBoard& board() const { return board_; }
    /// Returns the game as a scene, which is drawn in place of `base`.
    const ScenePtr& scene() const { return scene_; }
    bool hasBegun() const { return !games_.back().empty(); }

    /// Returns the view that zooming changes during the game.
    ViewState& ownView() { return view_; }
    const ViewState& ownView() const { return view_; }
    /// Returns the user's view for after the game: the starting view, with any settings changed since.
    ViewState viewAfter() const;

    /// Makes a move, which is an index into the board's actions. A disabled action does nothing.
    void play(int action);
    void undo();
    /// Starts a new game. The earlier ones are kept, since a board may show their scores.
    void restart();
    /// Builds the board again from the moves, in the current language. It does not animate them or start a
    /// new game.
    void rebuildBoard();

Q_SIGNALS:
    /// The board or the scene has changed.
    void changed();

private:
    void showLastMove(double fraction);

    ScenePtr base_;
    ViewState start_;
    ViewState view_;
    std::vector<Moves>& games_;
    bool glides_;
    QVariantAnimation glide_;
    GameBoard board_;
    ScenePtr scene_;
};

} // namespace stepboard
