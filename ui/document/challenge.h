#pragma once

#include "engine/input/edits.h"
#include "ui/scene/challenge_pages.h"

namespace stepboard {

/// A round of Break It: the class edits an input of its own, says what its right answer is, and learns
/// whether a faulty program gets it wrong. The document's input is never changed.
class Challenge {
public:
    /// The longest input, in characters. It keeps every input quick to solve, and easy to read.
    static constexpr int maxInputLength = 400;

    /// What the class has done, which outlasts the round.
    struct Attempt {
        QString mistake{};
        QString input{}; ///< As typed, with a slash for each line break.
        QString answer{};
        std::optional<qint64>
            bestSize{}; ///< Of the inputs that broke the program, and were answered rightly.
    };

    /// Returns the first attempt at a mistake. It starts from the scene's input, or from the problem's sample
    /// if that is too long.
    static Attempt firstAttempt(const Scene& scene, const QString& mistake);

    /// Continues `attempt`, which must outlive the challenge. `first` is the input that is drawn until the
    /// attempt has a valid one.
    Challenge(const ProblemUi& problem, const QString& first, Attempt& attempt, const ViewState& start);

    const Attempt& attempt() const { return attempt_; }
    /// Returns whether the input can be edited. Otherwise a result is shown.
    bool isOpen() const { return stage_ == Stage::Open; }
    /// Returns whether the page names the mistake.
    bool isRevealed() const { return stage_ == Stage::Exposed || stage_ == Stage::Solution; }

    void typeInput(const QString& text);
    void typeAnswer(const QString& text) { attempt_.answer = text; }
    /// Changes values of the input that is drawn.
    void edit(const ValueEdits& edits);
    /// Judges the attempt, and shows the result. If the input is not one that the judge allows, or the answer
    /// is missing, the page says that instead.
    void check();
    /// Shows Stepboard's own input for the mistake.
    void showSolution() { show(Stage::Solution); }
    /// Goes back to editing the input.
    void reopen() { show(Stage::Open); }
    /// Makes the page again, in the current language.
    void retranslate() { show(stage_); }

    const ScenePtr& scene() const { return page_.scene; }
    /// Returns the view that zooming and stepping change.
    ViewState& ownView() { return page_.view; }
    const ViewState& ownView() const { return page_.view; }

private:
    enum class Stage : std::uint8_t { Open, Passed, Exposed, Solution };

    const AnyInput& input() const { return parsed_.cases.front().input; }
    /// Parses a typed text. If it is one valid case, that becomes the input, and otherwise `error_` is set.
    bool accept(QString text, const ReadOptions& options);
    bool isAnsweredRightly() const;
    QString verdict() const;
    void show(Stage stage);

    const ProblemUi& problem_;
    Attempt& attempt_;
    ParsedText parsed_; ///< The last valid input.
    QString error_;     ///< What is wrong with the input or the answer, or empty.
    Stage stage_ = Stage::Open;
    ChallengePage page_;
};

} // namespace stepboard
