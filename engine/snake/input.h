#pragma once

#include "engine/core/cell.h"
#include "engine/input/case_reader.h"
#include "engine/input/edits.h"

#include <optional>
#include <string>
#include <vector>

namespace stepboard::snake {

enum class Side : std::uint8_t { Left, Right };

constexpr Side opposite(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

/// A turn of 90 degrees, made at the end of `second`.
struct Turn {
    int second = 0;
    Side side = Side::Left;

    bool operator==(const Turn&) const = default;
};

struct Input {
    int size = 1;
    std::vector<Cell> apples; ///< In the order listed. A cell may be listed twice.
    std::vector<Turn> turns;  ///< Their seconds are strictly increasing.

    CellRect board() const { return {{1, size}, {1, size}}; }
    bool operator==(const Input&) const = default;
};

inline constexpr Cell startCell{1, 1};

namespace fields {
inline constexpr Field size{"size", {1, 1'000}, {2, 100}};
inline constexpr Field appleCount{"apple-count", {0, 100'000}, {0, 100}};
inline constexpr Field appleRow{"apple-row"};
inline constexpr Field appleColumn{"apple-column"};
inline constexpr Field turnCount{"turn-count", {0, 100'000}, {1, 100}};
inline constexpr Field turnTime{"turn-time", {1, 1'000'000}, {1, 10'000}};
inline constexpr Field turnSide{"turn-side"};
} // namespace fields

/// The ids of the snake's own rules and quirks, as they appear in `Diagnostic::subject`.
namespace diagnosticIds {
inline constexpr std::string_view appleOnStart = "apple-on-start";
inline constexpr std::string_view turnNotLater = "turn-not-later";
inline constexpr std::string_view appleTwice = "apple-twice";
} // namespace diagnosticIds

/// Returns the letter that an input uses for this side: `L` for left, and `D` (not `R`) for right.
constexpr char letterOf(Side side) {
    return side == Side::Left ? 'L' : 'D';
}

/// Reads one case. Errors are reported to `reader`, and the result is a valid input only if there were none.
Input read(CaseReader& reader);
/// Returns the input as text in the judge's format.
std::string write(const Input& input);

/// Returns the apple whose row or column is the value at index `value`, if any. The index counts all the
/// numbers and letters of the case from 0, which is the board's size.
std::optional<Cell> appleAt(const Input& input, int value);
/// Returns the turn whose second or letter is the value at index `value`, if any. The index counts all the
/// numbers and letters of the case from 0, which is the board's size.
std::optional<Turn> turnAt(const Input& input, int value);

// Each function below returns edits that leave a valid input, or no edits if that is not possible.

/// Adds an apple in this cell, or removes all apples there if there are any.
ValueEdits toggleApple(const Input& input, Cell cell);
/// Changes the size of the board, and removes the apples that are then outside it.
ValueEdits resize(const Input& input, int size);
/// Adds or changes the turn at `second`. If `side` is empty, it removes that turn.
ValueEdits setTurn(const Input& input, int second, std::optional<Side> side);
/// Moves the last turn to another second, which must be after that of the turn before it.
ValueEdits moveLastTurn(const Input& input, int second);

} // namespace stepboard::snake
