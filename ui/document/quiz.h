#pragma once

#include "ui/scene/exercises.h"

namespace stepboard {

/// How many questions the class has answered, and how many of them rightly.
struct Tally {
    int right = 0;
    int asked = 0;
};

/// A series of questions about one scene. Each hides the future until it is answered, and then explains the
/// answer. The quiz has a view of its own, so the user's view is untouched while it runs.
class Quiz {
public:
    /// Asks the first question, of this `kind`, about the view `start`. Answers are counted in `tally`.
    Quiz(const Scene& scene, ViewState start, const QString& kind, Tally& tally);

    /// Replaces the question with one of this kind, an id from `kinds`, about the starting view. An empty
    /// kind means the one that suits that view, and an unknown kind means the first.
    void ask(const QString& kind);
    /// Asks a random question of the same kind.
    void askAnother();
    /// Asks the same question again, unanswered.
    void askAgain() { pose(seed_); }
    /// Makes the question's text again, in the current language.
    void retranslate() { makeQuestion(); }

    std::vector<Option> kinds() const { return exercises_->questionKinds(); }
    const QString& kind() const { return kind_; }
    const Question& question() const { return question_; }
    bool isAnswered() const { return verdict_ != Verdict::Open; }
    /// Returns a number that rises with each new question and each answer.
    int revision() const { return revision_; }

    /// The answer that the class is putting together.
    struct Attempt {
        std::vector<Cell> cells{};
        std::optional<Cell> cursor{}; ///< The cell that the keyboard is on.
        QString number{};
    };
    const Attempt& attempt() const { return attempt_; }
    /// Adds a cell to the attempt, or removes it if `chosen` is false.
    void setChosen(Cell cell, bool chosen);
    void moveCursor(Cell cell) { attempt_.cursor = cell; }
    /// Replaces the attempt's whole number with this text. It does not append.
    void typeNumber(const QString& number) { attempt_.number = number; }

    /// Judges the attempt's number, or its cells if it has no number, counts that in the tally, and reveals
    /// the answer. It does nothing if the attempt is empty. Test `isAnswered` first: a second call counts
    /// again.
    void check();
    /// Judges an option, counted from 0, counts that in the tally, and reveals the answer. Test `isAnswered`
    /// first: a second call counts again.
    void answerWith(int option);
    /// Reveals the answer without judging, so the tally does not change.
    void skip() { reveal(Verdict::Skipped); }

    /// Returns the view that zooming and stepping change during the quiz. It has no prompt or marks.
    ViewState& ownView() { return view_; }
    /// Returns the view to draw: its own, with the prompt, the marks and the concealment laid over it.
    ViewState shownView(const Scene& scene) const;
    /// Returns the view in which the question is asked, with no prompt or marks.
    ViewState askedView() const;
    /// Returns the user's view for after the quiz. It stays at a revealed answer if that has the starting
    /// view's settings, and otherwise goes back to the starting view. The layers always go back.
    ViewState viewAfter() const;

private:
    enum class Verdict : std::uint8_t { Open, Skipped, Right, Wrong };

    void makeQuestion();
    void pose(std::optional<std::uint64_t> seed);
    void judge(bool right) { reveal(right ? Verdict::Right : Verdict::Wrong); }
    void reveal(Verdict verdict);
    std::vector<CellMarker> attemptMarks() const;
    QString explanation() const;

    std::unique_ptr<const Exercises> exercises_;
    ViewState start_;
    Tally& tally_;
    ViewState view_;
    QString kind_;
    std::optional<std::uint64_t> seed_;
    Question question_;
    Attempt attempt_;
    Verdict verdict_ = Verdict::Open;
    int revision_ = 0;
};

} // namespace stepboard
