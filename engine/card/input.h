#pragma once

#include "engine/input/case_reader.h"
#include "engine/input/edits.h"

#include <string>
#include <vector>

namespace stepboard::card {

/// Both piles, from the top. They are equally high.
struct Input {
    std::vector<int> left;
    std::vector<int> right;

    int size() const { return countOf(left); }
    /// Only a strictly smaller right card may be taken.
    bool mayTake(int i, int j) const { return right[j] < left[i]; }
    bool operator==(const Input&) const = default;
};

enum class Pile : std::uint8_t { Left, Right };

namespace fields {
inline constexpr Field size{"pile-size", {1, 20'000}, {1, 2'000}};
/// With these limits a score still fits 32 bits.
inline constexpr Field left{"left-card", {1, 100'000}, {1, 2'000}};
inline constexpr Field right{"right-card", left.limits, left.judge};
} // namespace fields

Input read(CaseReader& reader);
std::string write(const Input& input);

// Each edit leaves a valid input, or is empty if it cannot.

ValueEdits setCard(const Input& input, Pile pile, int index, int number);
/// Puts a copy of left card `i` and of right card `j` below each.
ValueEdits duplicateCards(const Input& input, int i, int j);
ValueEdits removeCards(const Input& input, int i, int j);

} // namespace stepboard::card
