#include "ui/document/viewer.h"

namespace stepboard {

Viewer::Viewer() {
    connect(&solver_, &Solver::solved, this, &Viewer::onSolved);
    connect(&solver_, &Solver::stopped, this, &Viewer::sceneChanged);
    connect(&solver_, &Solver::warned, this, &Viewer::warned);
    connect(this, &Viewer::sceneChanged, this, &Viewer::busyChanged);
    connect(&player_, &Player::moved, this, &Viewer::moveTo);
}

void Viewer::setInput(InputFile file, std::string fileName, const OpenRequest& request, Activity::Plan plan) {
    dropActivity();
    solver_.setInput(std::move(file), {request.problem, std::move(fileName)}, request.caseIndex);
    requested_ = request.view;
    storedView_ = request.view.base;
    planned_ = std::move(plan);
}

void Viewer::setEditedInput(InputFile file, std::size_t insertedBytes, const Problem* readAs) {
    solver_.setEditedInput(std::move(file), insertedBytes, readAs);
}

void Viewer::clear() {
    dropActivity();
    solver_.clear();
    requested_.reset();
    storedView_ = {};
    Q_EMIT sceneChanged();
    Q_EMIT viewChanged();
}

void Viewer::solve() {
    solver_.solve(requested_ ? requested_->base.settings : activeView().settings);
    if (solver_.state() == Solver::State::Solving) {
        if (!scene()) {
            Q_EMIT sceneChanged();
        }
        Q_EMIT viewChanged();
        Q_EMIT busyChanged();
    }
}

void Viewer::chooseProblem(const Problem* problem) {
    endQuizOrGame();
    solver_.setProblem(problem);
    solve();
}

void Viewer::chooseCase(int index) {
    endQuizOrGame();
    solver_.setCase(index);
    requested_ = ViewRequest{{.settings = storedView_.settings,
                              .position = {storedView_.position.track},
                              .layers = storedView_.layers,
                              .codeLanguage = storedView_.codeLanguage}};
    storedView_ = scene() ? scene()->clamped(requested_->base) : requested_->base;
    solve();
}

void Viewer::onSolved(const ScenePtr& previous) {
    if (solver_.isReady()) {
        activeView() = viewForNewScene(previous.get());
    }
    if (activity_.game() || !scene()) {
        dropActivity(); // A game's moves may be illegal under the new settings.
    } else if (planned_ && solver_.isReady()) {
        start(*std::exchange(planned_, std::nullopt));
    }
    Q_EMIT sceneChanged();
    Q_EMIT viewChanged();
}

ViewState Viewer::viewForNewScene(const Scene* previous) {
    const Scene& next = *solver_.scene();
    ViewState view = activeView();
    if (!requested_ && previous && &previous->problem() == &next.problem()) {
        if (view.position.step > 0 && view.position.step == previous->track(view).length) {
            view.position.step = lastStep;
        }
        view.camera = view.camera.afterGridChange(previous->grid().cells, next.grid().cells);
        return next.clamped(view);
    }
    const ViewRequest request = std::exchange(requested_, std::nullopt).value_or(ViewRequest{});
    if (const Outcome<ViewState> asked = request.resolve(next); !asked) {
        Q_EMIT warned(asked.error().message);
    }
    ViewState resolved = request.resolveOrDefault(next);
    resolved.codeLanguage = view.codeLanguage;
    return resolved;
}

Slide Viewer::asSlide() const {
    const Scene& solved = *solver_.scene();
    const Quiz* quiz = activity_.quiz();
    Slide slide{.problem = &solved.problem(),
                .view = requestFor(solved, quiz ? quiz->askedView() : storedView_),
                .question = quiz ? quiz->kind() : QString(),
                .isGame = activity_.game() != nullptr,
                .challenge = activity_.challenge() ? activity_.challenge()->attempt().mistake : QString()};
    if (const Vote* vote = activity_.vote()) {
        slide.vote = vote->poll();
    }
    return slide;
}

void Viewer::update(const std::function<void()>& change) {
    const ViewState shownBefore = view();
    const ViewState before = activeView();
    const ToolKind toolBefore = activity_.tool();
    change();
    if (activity_.challenge() && toolBefore == ToolKind::Challenge) {
        activeView().settings = before.settings; // Its scene is solved by the problem's default rules.
    }

    const ViewState wanted = activeView();
    const bool isSolversView = !activity_.challenge() && toolBefore != ToolKind::Challenge;
    const bool needsSolving = scene() && isSolversView &&
                              (wanted.settings.method != before.settings.method ||
                               wanted.settings.comparison != before.settings.comparison);
    if (scene()) {
        const ViewState& now = activeView() = scene()->clamped(wanted);
        const bool moved = now.position != before.position || now.selection != before.selection;
        if (needsSolving || requested_) {
            // The wanted step may exist only in the next scene.
            requestView(wanted, needsSolving || moved ? wanted.position.step : requested_->step);
        }
    }
    const bool changesTool = activity_.tool() != toolBefore;
    if (changesTool) {
        Q_EMIT toolChanged();
    }
    if (needsSolving) {
        solve();
    } else if (changesTool || view() != shownBefore) {
        Q_EMIT viewChanged();
    }
}

void Viewer::requestView(const ViewState& view, std::optional<Step> step) {
    requested_ = requestFor(*solver_.scene(), view);
    requested_->step = step;
    requested_->allowsOutOfRange = true;
}

void Viewer::changeView(const std::function<void(ViewState&)>& change) {
    if (scene()) {
        update([&] {
            ViewState view = activeView();
            view.position.fraction = 0;
            change(view);
            activeView() = std::move(view);
        });
    }
}

void Viewer::chooseSetting(const Setting& setting, const QString& value) {
    const auto store = [&](ViewState& view) {
        static_cast<void>(scene()->problem().applySetting(setting.id(), value, view.settings));
    };
    if (activity_.challenge()) {
        endActivity();
    }
    if (!setting.isMethod() || setting.isRule) {
        changeView(store);
    } else if (scene()) {
        ViewState& view = activeView();
        store(view);
        view.position = {};
        view.selection.reset();
        requestView(view, std::nullopt);
        solve();
    }
}

void Viewer::chooseTrack(const QString& track) {
    changeView([&](ViewState& view) {
        view.position = {track, scene()->equivalentStep(track, view)};
        view.selection = scene()->keepsSelection() ? view.selection : std::nullopt;
    });
}

void Viewer::toggleAnswer() {
    changeView([this](ViewState& view) { scene()->toggleAnswer(view); });
}

Player::Timeline Viewer::timeline() const {
    const ViewState shown = view();
    return {scene() && !shown.concealed ? scene()->track(shown) : Track{}, shown.position};
}

void Viewer::moveTo(Step step, double fraction) {
    changeView([&](ViewState& view) {
        if (step != view.position.step && !scene()->keepsSelection()) {
            view.selection.reset();
        }
        view.position = {view.position.track, step, fraction};
    });
}

void Viewer::start(const Activity::Plan& plan) {
    const bool needsScene = plan.tool != ToolKind::Vote || solver_.state() != Solver::State::Empty;
    const bool mayStart = solver_.isReady() || !needsScene;
    endActivity();
    player_.pause();
    if (!mayStart || plan.tool == ToolKind::Inspect) {
        return;
    }
    if (needsScene && !solver_.isReady()) {
        planned_ = plan; // The quiz that just ended showed another algorithm, so the case is being solved.
        return;
    }
    update([&] {
        activity_.start(plan, {solver_.scene(), solver_.text(), storedView_, player_.isGliding()});
    });
    if (const GameSession* started = activity_.game()) {
        connect(started, &GameSession::changed, this, &Viewer::viewChanged);
    } else if (plan.isRevealed && activity_.vote()) {
        revealVote(false);
    } else if (plan.isRevealed && activity_.quiz()) {
        changeQuiz(&Quiz::skip);
    } else if (plan.isRevealed && activity_.challenge()) {
        setRevealed(true);
    }
}

void Viewer::startWhenSolved(const Activity::Plan& plan) {
    if (solver_.isReady()) {
        start(plan);
    } else {
        planned_ = plan;
    }
}

void Viewer::endActivity() {
    planned_.reset();
    update([this] {
        storedView_ = activity_.viewAfter(storedView_);
        activity_.end();
    });
}

void Viewer::dropActivity() {
    planned_.reset();
    if (activity_.tool() != ToolKind::Inspect) {
        storedView_ = activity_.challenge() ? storedView_ : activeView();
        activity_.end();
        Q_EMIT toolChanged();
    }
}

void Viewer::endQuizOrGame() {
    planned_.reset();
    if (activity_.hasOwnView()) {
        endActivity();
    }
}

void Viewer::changeQuiz(const std::function<void(Quiz&)>& change) {
    bool isNew = false;
    update([&] {
        Quiz& quiz = *activity_.quiz();
        const int revision = quiz.revision();
        change(quiz);
        isNew = quiz.revision() != revision;
    });
    if (isNew) {
        Q_EMIT questionChanged();
    }
}

void Viewer::changeVote(const std::function<void(Vote&)>& change) {
    update([&] { change(*activity_.vote()); });
    Q_EMIT viewChanged(); // The hands are drawn, though they are no part of the view.
}

void Viewer::changeChallenge(const std::function<void(Challenge&)>& change) {
    Challenge* challenge = activity_.challenge();
    if (!challenge) {
        return;
    }
    player_.pause();
    const bool wasOpen = challenge->isOpen();
    change(*challenge);
    Q_EMIT questionChanged();
    Q_EMIT viewChanged();
    if (wasOpen && !challenge->isOpen() && player_.isGliding()) {
        player_.seek(0);
        player_.playTo(lastStep);
    }
}

void Viewer::putToVote() {
    update([this] { activity_.putToVote({}); });
}

/// Plays the steps that lead to the answer, or else jumps over them.
void Viewer::revealVote(bool plays) {
    const Quiz* quiz = activity_.quiz();
    const Step from = quiz ? quiz->question().askedView.position.step : storedView_.position.step;
    const Step to = quiz ? quiz->question().revealedView.position.step : lastStep;
    changeVote(&Vote::reveal);
    // A single step that is not animated would only flash the caption of the step before.
    const bool isWorthPlaying = plays && (to - from > 1 || timeline().track.isAnimated);
    player_.seek(isWorthPlaying ? from : to);
    if (isWorthPlaying) {
        player_.playTo(to);
    }
}

bool Viewer::setRevealed(bool revealed) {
    if (!activity_.isAsking() || activity_.isRevealed() == revealed) {
        return false;
    }
    if (activity_.challenge()) {
        changeChallenge(revealed ? &Challenge::showSolution : &Challenge::reopen);
    } else if (!activity_.vote()) {
        changeQuiz(revealed ? &Quiz::skip : &Quiz::askAgain);
    } else if (revealed) {
        revealVote(true);
    } else {
        player_.pause();
        changeVote([this](Vote& vote) { vote.reopen(storedView_); });
    }
    return true;
}

void Viewer::retranslate() {
    if (activity_.quiz()) {
        changeQuiz(&Quiz::retranslate);
    } else if (activity_.game()) {
        activity_.game()->rebuildBoard();
    } else {
        changeChallenge(&Challenge::retranslate);
    }
}

} // namespace stepboard
