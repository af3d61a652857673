#pragma once

#include "engine/card/moves.h"
#include "engine/core/choices.h"

namespace stepboard::card {

/// The known mistakes that change the answer, in the order of `mistakeIds`.
enum class Mistake : std::uint8_t {
    LessOrEqual,
    Reversed,
    NoDiscardBoth,
    UnreachableStart,
    GreedyLeft,
    GreedyBoth
};

inline constexpr std::array<std::string_view, 6> mistakeIds{"less-or-equal",   "reversed-comparison",
                                                            "no-discard-both", "unreachable-start",
                                                            "greedy",          "greedy-discard-both"};

/// Returns the mistake with this id. Returns nothing for any other id, or for an input above the judge's
/// largest size: mistakes are simulated on a table that is stored whole.
std::optional<Mistake> mistakeOf(std::string_view id, const Input& input);

/// A set of mistakes that one program makes together.
class MistakeSet {
public:
    MistakeSet() = default;
    MistakeSet(Mistake one) { add(one); }

    void add(Mistake one) { bits_ |= 1U << static_cast<int>(one); }
    bool has(Mistake one) const { return (bits_ >> static_cast<int>(one) & 1) != 0; }
    bool empty() const { return bits_ == 0; }

private:
    unsigned bits_ = 0;
};

/// Returns the answer of a program that makes these mistakes. Unless one of them is greedy, it stores a whole
/// N × N table, so keep the input within the judge's largest size.
int scoreWithMistakes(const MistakeSet& made, const Input& input);

/// What a program with a mistake does on one input.
struct MistakenGame {
    struct Difference {
        Cell cell;
        int value = 0;
    };

    /// The game that it plays, whose score is its answer. It may start in a cell other than (0, 0), or make
    /// an illegal move.
    MoveSequence game;
    /// The first cell, in the order of filling, where its table differs from the correct one. Empty if none
    /// does, or if the mistaken program has no comparable table.
    std::optional<Difference> firstDifference;
};

/// Returns the game that a program with this mistake plays, and where its table first goes wrong. It may
/// store two whole N × N tables, so keep the input within the judge's largest size, as `mistakeOf` does.
MistakenGame playWithMistake(Mistake mistake, const Input& input);

} // namespace stepboard::card
