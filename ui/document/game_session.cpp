#include "ui/document/game_session.h"

namespace stepboard {

GameSession::GameSession(ScenePtr base, ViewState start, std::vector<Moves>& games, bool glides)
    : base_(std::move(base)), start_(std::move(start)), view_(start_), games_(games), glides_(glides) {
    view_.selection.reset();
    view_.camera.follows = true;
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(320);
    connect(&glide_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& fraction) { showLastMove(fraction.toDouble()); });
    rebuildBoard();
}

ViewState GameSession::viewAfter() const {
    ViewState view = start_;
    view.settings = view_.settings;
    return view;
}

void GameSession::play(int action) {
    if (!board_.actions[action].enabled) {
        return;
    }
    games_.back().push_back(action);
    rebuildBoard();
    if (glides_ && board_.isAnimated) {
        glide_.start();
        showLastMove(0);
    }
}

void GameSession::undo() {
    if (hasBegun()) {
        games_.back().pop_back();
        rebuildBoard();
    }
}

void GameSession::restart() {
    if (hasBegun()) {
        games_.emplace_back();
    }
    rebuildBoard();
}

void GameSession::rebuildBoard() {
    glide_.stop();
    board_ = base_->exercises()->play(start_, games_);
    showLastMove(1);
}

void GameSession::showLastMove(double fraction) {
    GameBoard shown = board_;
    if (fraction < 1) {
        --shown.view.position.step;
        shown.view.position.fraction = fraction;
    }
    scene_ = makeGameScene(base_, std::move(shown));
    Q_EMIT changed();
}

} // namespace stepboard
