#include "ui/document/vote.h"

#include "ui/lesson/slide_sheet.h"

namespace stepboard {

Vote::Vote(std::optional<Quiz> quiz, Poll poll, std::vector<int>& hands, ViewState asked)
    : quiz_(std::move(quiz)), poll_(std::move(poll)), hands_(hands), asked_(std::move(asked)) {}

Ballot Vote::ballot() const {
    Ballot ballot =
        quiz_ ? Ballot{quiz_->question().options, quiz_->question().correctNumbers} : ballotOf(poll_);
    ballot.votes = hands_;
    ballot.isRevealed = isRevealed_;
    ballot.answer = answer_;
    return ballot;
}

void Vote::addHand(int option) {
    if (option >= 0 && option < countOf(ballot().options)) {
        hands_.push_back(option);
    }
}

void Vote::removeHand(int option) {
    if (const auto last = std::ranges::find(hands_.rbegin(), hands_.rend(), option); last != hands_.rend()) {
        hands_.erase(std::prev(last.base()));
    }
}

void Vote::removeLastHand() {
    if (!hands_.empty()) {
        hands_.pop_back();
    }
}

void Vote::reveal() {
    isRevealed_ = true;
    if (quiz_) {
        quiz_->skip();
    }
}

void Vote::reopen(ViewState& view) {
    isRevealed_ = false;
    answer_.reset();
    if (quiz_) {
        quiz_->askAgain();
    } else {
        view.position = asked_.position;
        view.selection = asked_.selection;
    }
}

} // namespace stepboard
