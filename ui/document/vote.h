#pragma once

#include "ui/document/quiz.h"
#include "ui/lesson/lesson.h"
#include "ui/scene/side_text.h"

namespace stepboard {

/// A show of hands, on the options of a quiz's question or on the teacher's own.
class Vote {
public:
    /// Uses the options of `quiz` if there is one, and otherwise those of `poll`. Each hand's option is added
    /// to `hands`, which must outlive the vote. `asked` is the view in which the vote opens.
    Vote(std::optional<Quiz> quiz, Poll poll, std::vector<int>& hands, ViewState asked);

    /// Returns the quiz whose question is voted on, or null.
    Quiz* quiz() { return quiz_ ? &*quiz_ : nullptr; }
    const Quiz* quiz() const { return quiz_ ? &*quiz_ : nullptr; }
    const Poll& poll() const { return poll_; }
    /// Returns the options and the hands so far, for drawing.
    Ballot ballot() const;
    bool isRevealed() const { return isRevealed_; }

    /// Adds a hand to an option, counted from 0. An option that does not exist is ignored.
    void addHand(int option);
    void removeHand(int option);
    void removeLastHand();

    /// Shows which option is right.
    void reveal();
    /// Notes the option that one reader has chosen, to mark it once the answer is shown. It is no hand.
    void choose(int option) { answer_ = option; }
    /// Hides the answer again. With no quiz, it puts the step and selection of `view` back as they were.
    void reopen(ViewState& view);

private:
    std::optional<Quiz> quiz_;
    Poll poll_;
    std::vector<int>& hands_;
    ViewState asked_;
    std::optional<int> answer_;
    bool isRevealed_ = false;
};

} // namespace stepboard
