#pragma once

#include "engine/core/choices.h"
#include "engine/snake/input.h"

#include <array>

namespace stepboard::snake {

/// The direction in which the snake moves. The values are in clockwise order.
enum class Direction : std::uint8_t { Right, Down, Left, Up };

constexpr Direction turned(Direction heading, Side side) {
    return static_cast<Direction>((static_cast<int>(heading) + (side == Side::Right ? 1 : 3)) % 4);
}

/// Returns the next cell in this direction.
constexpr Cell ahead(Cell cell, Direction heading) {
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const Cell step = steps[static_cast<int>(heading)];
    return {cell.row + step.row, cell.column + step.column};
}

enum class TailRule : std::uint8_t {
    HeadFirst, ///< The judge's rule: the cell that the tail is about to leave still counts as body.
    TailFirst, ///< With no apple eaten the tail leaves first, so the head may enter its cell.
};

inline constexpr std::array<std::string_view, 2> tailRuleIds{"head-first", "tail-first"};
inline constexpr Method::Key<TailRule> ruleKey{{"rule"}};

/// The known mistakes of students' programs. `TailFirst` stands for using the wrong tail rule, whichever that
/// is: `Rules::tail` says which rule is simulated.
enum class Mistake : std::uint8_t {
    None,
    TailFirst,
    AppleStays,
    StartUnmarked,
    RelativeTimes,
    TurnBeforeMove,
    SwappedTurns,
    SwappedAxes,
    ApplesFromZero,
    WallTooNear,
    WallTooFar,
    WallAtZero,
    StopsAfterTurns,
    OneShort,
};

/// The ids of the mistakes, in the order of `Mistake`, without `None`.
inline constexpr std::array<std::string_view, 13> mistakeIds{
    "tail-first",    "apple-stays",       "start-unmarked",   "relative-times", "turn-before-move",
    "swapped-turns", "swapped-axes",      "apples-from-zero", "wall-too-near",  "wall-too-far",
    "wall-at-zero",  "stops-after-turns", "one-short"};

/// The rules by which a game is simulated: a tail rule, and any mistakes.
struct Rules {
    TailRule tail = TailRule::HeadFirst;
    Mistake mistake = Mistake::None;
    std::uint32_t otherMistakes = 0; ///< One bit for each further `Mistake` that is made.

    /// Returns the rules for this method and mistake id, which may be a combination such as `a+b`. A tail
    /// rule that is named as a mistake overrides that of `method`. An unknown id is ignored.
    static Rules of(const Method& method, std::string_view mistake = {});
    /// Returns these rules with the other tail rule. It keeps `mistake`, but drops `otherMistakes`.
    Rules withOtherTail() const;
    bool hasMistake(Mistake one) const {
        return one == mistake || (otherMistakes >> static_cast<int>(one) & 1) != 0;
    }
    bool operator==(const Rules&) const = default;
};

/// The board, apples and turns as a program sees them, after its mistakes have changed them.
struct Setup {
    CellRect board;
    std::vector<Cell> apples;
    std::vector<Turn> turns; ///< A turn at second 0 is made before the first move.
};

/// Returns the board, apples and turns of the input, changed by those mistakes of `rules` that affect them.
/// Apples that are then off the board are dropped. Other mistakes, such as `AppleStays`, are applied by
/// `Solution`.
Setup setUp(const Input& input, Rules rules);

} // namespace stepboard::snake
