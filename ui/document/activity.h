#pragma once

#include "ui/document/challenge.h"
#include "ui/document/game_session.h"
#include "ui/document/vote.h"

#include <variant>

namespace stepboard {

/// What the mouse and the keys do on the figure. Each value is the index of one state of `Activity`.
enum class ToolKind : std::uint8_t { Inspect, Edit, Quiz, Play, Vote, Challenge };

/// What the class is doing with a scene: inspecting it, editing it, a quiz, a game, a vote or Break It. It
/// also keeps what outlasts each of those: the tally, and the hands, games and attempts of each slide.
class Activity {
public:
    /// Says which activity to start. `isRevealed` asks for the answer to be shown at once: `Viewer` does
    /// that, and `Activity::start` ignores it.
    struct Plan {
        ToolKind tool = ToolKind::Inspect;
        QString question{}; ///< The kind of question that a quiz starts with, or that is put to the vote.
        Poll poll{};        ///< The teacher's own options, for a vote with no question.
        int slide = 0;      ///< The id of the slide whose hands or games go on. With 0 they start afresh.
        bool isRevealed = false;
        QString mistake{}; ///< The mistake of a challenge. If it is empty, one is chosen at random.
    };
    /// What an activity is started on.
    struct Subject {
        ScenePtr scene; ///< It may be null only for a vote on the teacher's own options.
        std::shared_ptr<const std::string> text;
        ViewState view;
        bool glides = false; ///< Whether a game's moves are animated.
    };

    Activity() = default;
    ~Activity() = default;
    Q_DISABLE_COPY_MOVE(Activity)

    /// Replaces the current activity. A question is always started unanswered, whatever the plan says.
    void start(const Plan& plan, const Subject& subject);
    /// Turns the quiz into a vote on its question. It does nothing unless a quiz is running whose question
    /// has options. `plan.slide` says which slide's hands the vote continues.
    void putToVote(const Plan& plan);
    /// Goes back to inspecting.
    void end() { state_.emplace<Inspecting>(); }

    ToolKind tool() const { return static_cast<ToolKind>(state_.index()); }
    // Each of these is null unless it is in progress. A vote on a question has a quiz too.
    Quiz* quiz();
    const Quiz* quiz() const;
    GameSession* game() { return std::get_if<GameSession>(&state_); }
    const GameSession* game() const { return std::get_if<GameSession>(&state_); }
    Vote* vote() { return std::get_if<Vote>(&state_); }
    const Vote* vote() const { return std::get_if<Vote>(&state_); }

    Challenge* challenge() { return std::get_if<Challenge>(&state_); }
    const Challenge* challenge() const { return std::get_if<Challenge>(&state_); }
    /// Returns the scene of a game or a challenge, which is drawn in place of the solver's, or else null.
    const ScenePtr* ownScene() const;
    std::optional<Ballot> ballot() const { return vote() ? std::optional(vote()->ballot()) : std::nullopt; }
    bool isAsking() const { return quiz() || vote() || challenge(); }
    /// Returns whether the answer to the question, vote or challenge is shown.
    bool isRevealed() const;
    /// Returns whether it has a view of its own, and leaves the user's as it is.
    bool hasOwnView() const { return quiz() || game() || challenge(); }
    /// Returns how many quiz questions have been answered, and how many rightly, over all quizzes so far. It
    /// does not count the hands of a vote.
    Tally tally() const { return tally_; }

    /// Returns the view that the user's zooming and stepping change: the activity's own, or else
    /// `stored`.
    ViewState& activeView(ViewState& stored);
    /// Returns the view to draw, given the user's `stored` view. `scene` may be null unless there is a quiz.
    ViewState shownView(const ViewState& stored, const Scene* scene) const;
    /// Returns what the `stored` view becomes when this activity ends.
    ViewState viewAfter(const ViewState& stored) const;

private:
    struct Inspecting {};
    struct Editing {};
    /// The games played on a slide. They are valid only for this text and these settings.
    struct PlayedGames {
        std::weak_ptr<const std::string> text;
        Settings settings;
        std::vector<Moves> games = std::vector<Moves>(1);
    };

    void startGame(int slide, const Subject& subject);
    void startChallenge(const Plan& plan, const Subject& subject);
    void startVote(std::optional<Quiz> quiz, const Plan& plan, const ViewState& view);

    Tally tally_;
    std::map<int, PlayedGames> played_;
    std::map<int, std::vector<int>> hands_;
    /// Each slide's attempt, with the input that it started from.
    std::map<int, std::pair<QString, Challenge::Attempt>> attempts_;
    std::variant<Inspecting, Editing, Quiz, GameSession, Vote, Challenge> state_;
};

} // namespace stepboard
