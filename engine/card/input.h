#pragma once

#include "engine/input/case_reader.h"
#include "engine/input/edits.h"

#include <string>
#include <vector>

namespace stepboard::card {

/// The two piles of cards, each listed from the top. They have the same size.
struct Input {
    std::vector<int> left;
    std::vector<int> right;

    int size() const { return countOf(left); }
    /// Returns whether right card `j` may be taken against left card `i`: it must be strictly smaller.
    bool mayTake(int i, int j) const { return right[j] < left[i]; }
    bool operator==(const Input&) const = default;
};

enum class Pile : std::uint8_t { Left, Right };

namespace fields {
inline constexpr Field size{"pile-size", {1, 20'000}, {1, 2'000}};
/// With these limits a score still fits 32 bits.
inline constexpr Field left{"left-card", {1, 100'000}, {1, 2'000}};
inline constexpr Field right{"right-card", left.limits, left.judgeLimits};
} // namespace fields

/// Reads one case: the pile size and the two piles, or two bracketed lists with no size. The result is
/// meaningful only if `reader.ok()` is still true afterwards.
Input read(CaseReader& reader);
std::string write(const Input& input);

// Each function below returns edits that leave a valid input, or no edits if that is not possible.

/// Returns the edit that sets card `index` (from 0) of the pile to `number`. Returns no edits if the number
/// is outside the field's limits, or if the card has it already.
ValueEdits setCard(const Input& input, Pile pile, int index, int number);
/// Inserts a copy of left card `i` and of right card `j`, each below its original.
ValueEdits duplicateCards(const Input& input, int i, int j);
/// Removes left card `i` and right card `j`.
ValueEdits removeCards(const Input& input, int i, int j);

} // namespace stepboard::card
