#include "ui/document/activity.h"

#include <QRandomGenerator>

namespace stepboard {

void Activity::start(const Plan& plan, const Subject& subject) {
    end();
    if (plan.tool == ToolKind::Edit) {
        state_.emplace<Editing>();
    } else if (plan.tool == ToolKind::Play) {
        startGame(plan.slide, subject);
    } else if (plan.tool == ToolKind::Challenge) {
        startChallenge(plan, subject);
    } else if (plan.tool == ToolKind::Vote && (plan.question.isEmpty() || !subject.scene)) {
        startVote(std::nullopt, plan, subject.view);
    } else if (plan.tool != ToolKind::Inspect) {
        state_.emplace<Quiz>(*subject.scene, subject.view, plan.question, tally_);
        if (plan.tool == ToolKind::Vote) {
            putToVote(plan);
        }
    }
}

void Activity::startGame(int slide, const Subject& subject) {
    PlayedGames& played = played_[slide];
    if (slide == 0 || played.text.lock() != subject.text || played.settings != subject.view.settings) {
        played = {subject.text, subject.view.settings};
    }
    state_.emplace<GameSession>(subject.scene, subject.view, played.games, subject.glides);
}

void Activity::startChallenge(const Plan& plan, const Subject& subject) {
    const ProblemUi& problem = subject.scene->problem();
    auto& [first, attempt] = attempts_[plan.slide];
    QString mistake = plan.mistake;
    if (mistake.isEmpty()) {
        QStringList others = challengesOf(problem);
        others.removeAll(attempt.mistake);
        mistake = others[QRandomGenerator::global()->bounded(others.size())];
    }
    if (const Challenge::Attempt fresh = Challenge::firstAttempt(*subject.scene, mistake);
        fresh.mistake != attempt.mistake || fresh.input != first) {
        first = fresh.input;
        attempt = fresh;
    }
    state_.emplace<Challenge>(problem, first, attempt, subject.view);
}

const ScenePtr* Activity::ownScene() const {
    if (challenge()) {
        return &challenge()->scene();
    }
    return game() ? &game()->scene() : nullptr;
}

bool Activity::isRevealed() const {
    if (challenge()) {
        return challenge()->isRevealed();
    }
    return vote() ? vote()->isRevealed() : quiz() && quiz()->isAnswered();
}

void Activity::putToVote(const Plan& plan) {
    if (Quiz* open = std::get_if<Quiz>(&state_); open && !open->question().options.isEmpty()) {
        startVote(std::move(*open), plan, {});
    }
}

void Activity::startVote(std::optional<Quiz> quiz, const Plan& plan, const ViewState& view) {
    hands_[0].clear();
    state_.emplace<Vote>(std::move(quiz), plan.poll, hands_[plan.slide], view);
}

Quiz* Activity::quiz() {
    return vote() ? vote()->quiz() : std::get_if<Quiz>(&state_);
}

const Quiz* Activity::quiz() const {
    return vote() ? vote()->quiz() : std::get_if<Quiz>(&state_);
}

ViewState& Activity::activeView(ViewState& stored) {
    if (quiz()) {
        return quiz()->ownView();
    }
    if (challenge()) {
        return challenge()->ownView();
    }
    return game() ? game()->ownView() : stored;
}

ViewState Activity::shownView(const ViewState& stored, const Scene* scene) const {
    if (quiz()) {
        return quiz()->shownView(*scene);
    }
    if (challenge()) {
        return challenge()->ownView();
    }
    return game() ? game()->ownView() : stored;
}

ViewState Activity::viewAfter(const ViewState& stored) const {
    if (quiz()) {
        return quiz()->viewAfter();
    }
    return game() ? game()->viewAfter() : stored;
}

} // namespace stepboard
