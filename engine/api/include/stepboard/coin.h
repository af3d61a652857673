#pragma once

#include "input.h"

namespace stepboard::v1 {

/// Answers questions about the final scores of the coin game (BOJ 10837) with the input's K rounds. In a
/// score, `m` is Younghee's points and `n` is Dongsu's.
class CoinGame {
public:
    /// Throws `std::invalid_argument` for another problem's input.
    explicit CoinGame(const Input& input);

    /// Returns whether a game can end on this score. A score outside 0 to K is impossible.
    bool isPossible(int m, int n) const;
    /// Returns a whole game that ends on this score, or nothing if the score is impossible. Each letter is
    /// one toss: `H` (heads) scores a point and `T` does not. The players take turns, and Younghee tosses
    /// first.
    std::optional<std::string> tosses(int m, int n) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

} // namespace stepboard::v1
