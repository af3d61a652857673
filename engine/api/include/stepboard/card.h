#pragma once

#include "input.h"

namespace stepboard::v1 {

/// The solution of one input of the card game (BOJ 10835).
class CardGame {
public:
    /// Solves the input. Throws `std::invalid_argument` for another problem's input.
    explicit CardGame(const Input& input);

    /// Returns the best possible score.
    int answer() const;
    /// Returns the moves of a best game: `L` discards the left card, `B` both, and `R` takes the right card.
    std::string moves() const;
    /// Returns the best score that can still be gained once `i` left and `j` right cards are gone. Throws
    /// `std::out_of_range` unless both are from 0 to N.
    int valueAt(int i, int j) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

} // namespace stepboard::v1
