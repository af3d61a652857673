#pragma once

#include "ui/document/activity.h"
#include "ui/document/player.h"
#include "ui/document/solver.h"
#include "ui/files/open_request.h"

namespace stepboard {

/// Shows one input: it has the input solved, stores the user's view of the scene, and runs the player and the
/// activity. The view on screen is derived from the stored view and the activity. It knows nothing of files,
/// undo or widgets.
class Viewer : public QObject {
    Q_OBJECT

public:
    Viewer();

    /// Switches to an unrelated input, and starts `plan` once it is solved. `fileName` is a file name, which
    /// decides between problems that fit the text equally well. Call `solve` next.
    void setInput(InputFile file, std::string fileName, const OpenRequest& request, Activity::Plan plan);
    /// Switches to an edited version of the input, and keeps the view. Unless the user has chosen the
    /// problem, the text is read as `readAs`; if that is null and `insertedBytes` is more than half of the
    /// text, the problem is detected again. Call `endQuizOrGame` before it, and `solve` after it.
    void setEditedInput(InputFile file, std::size_t insertedBytes, const Problem* readAs);
    /// Shows no input.
    void clear();
    /// Solves the selected case with the current settings, and cancels any running job. A short text is
    /// solved before this returns, and any other on a worker. `sceneChanged` reports the result.
    void solve();
    /// Stops the running job, if there is one. The last scene stays.
    void cancel() { solver_.cancel(); }
    /// Reads the text as this problem, and solves it. Null detects the problem.
    void chooseProblem(const Problem* problem);
    /// Shows another case, from its opening step, with the same settings and layers.
    void chooseCase(int index);

    const Solver& solver() const { return solver_; }
    /// Returns the scene to draw: that of a game or a challenge, or else the solver's. It may be null.
    const ScenePtr& scene() const { return activity_.ownScene() ? *activity_.ownScene() : solver_.scene(); }
    /// Returns the user's own view, which a quiz or a game does not change while it runs.
    const ViewState& storedView() const { return storedView_; }
    /// Returns the view to draw.
    ViewState view() const { return activity_.shownView(storedView_, solver_.scene().get()); }
    /// Returns the scene, the view and the question, vote or game as a slide with no input. It needs a scene.
    Slide asSlide() const;

    /// Changes the quiz's or game's own view if one is running, and otherwise the stored view, and brings it
    /// within range. A change of method or comparison solves the case again. It does nothing while there is
    /// no scene.
    void changeView(const std::function<void(ViewState&)>& change);
    /// Gives one of the problem's settings a value. Another algorithm starts at its own opening step.
    void chooseSetting(const Setting& setting, const QString& value);
    /// Switches to another timeline, at the step that shows the same moment.
    void chooseTrack(const QString& track);
    /// Shows or hides the case's answer in the figure (the answer layer). For the answer to a question or
    /// vote, use `setRevealed`.
    void toggleAnswer();
    Player& player() { return player_; }
    const Player& player() const { return player_; }

    const Activity& activity() const { return activity_; }
    /// Ends the current activity, pauses the player and starts `plan`. If the case is not solved, the plan is
    /// dropped; see `startWhenSolved`. The exception is a vote, which can also start when there is no input.
    void start(const Activity::Plan& plan);
    /// Starts the activity now if the case is solved, and otherwise as soon as it is.
    void startWhenSolved(const Activity::Plan& plan);
    /// Ends what depends on the input as it is now, before that changes.
    void endQuizOrGame();
    /// Applies a change to the quiz, which must be in progress.
    void changeQuiz(const std::function<void(Quiz&)>& change);
    /// Applies a change to the vote, which must be in progress.
    void changeVote(const std::function<void(Vote&)>& change);
    /// Applies a change to the challenge, if one is in progress. A result that comes of it plays from its
    /// start.
    void changeChallenge(const std::function<void(Challenge&)>& change);
    /// Puts the quiz's question to the vote, if it has options.
    void putToVote();
    /// Returns the game in progress, or null.
    GameSession* game() { return activity_.game(); }
    /// Reveals the answer to the question, vote or challenge, or hides it again. It returns false if nothing
    /// changed.
    bool setRevealed(bool revealed);
    /// Makes the text of the question or game again, in the current language.
    void retranslate();

Q_SIGNALS:
    /// The solver has a new result, or has lost its scene.
    void sceneChanged();
    /// The solver has started or ended a job.
    void busyChanged();
    /// What is drawn has changed: the view, the scene, a vote's hands or a game's board.
    void viewChanged();
    /// Another activity has started.
    void toolChanged();
    /// The quiz has another question or has revealed its answer, or the challenge has changed.
    void questionChanged();
    /// There is something to tell the user, such as that the step asked for does not exist.
    void warned(const QString& message);

private:
    ViewState& activeView() { return activity_.activeView(storedView_); }
    Player::Timeline timeline() const;
    void moveTo(Step step, double fraction);
    /// Runs a change to the view or the activity, and then does what follows from it.
    void update(const std::function<void()>& change);
    void requestView(const ViewState& view, std::optional<Step> step);
    void onSolved(const ScenePtr& previous);
    ViewState viewForNewScene(const Scene* previous);
    void endActivity();
    /// Ends the activity, and leaves the view as it is on screen.
    void dropActivity();
    void revealVote(bool plays);

    Solver solver_;
    ViewState storedView_;
    std::optional<ViewRequest>
        requested_; ///< The view for the next scene. Without it, the view carries over.
    Activity activity_;
    std::optional<Activity::Plan> planned_; ///< The activity to start on the next scene.
    Player player_{[this] { return timeline(); }};
};

} // namespace stepboard
