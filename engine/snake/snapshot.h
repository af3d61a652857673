#pragma once

#include "engine/snake/solution.h"

namespace stepboard::snake {

/// The parts of a second. The head-first rule takes them in this order; tail-first has `Eat` before `Test`.
enum class Phase : std::uint8_t {
    Start,
    Move, ///< The cell ahead is computed.
    Test, ///< Wall and body are tested, and the head is pushed if both are clear.
    Eat,  ///< The apple is eaten, or the tail is popped.
    Turn,
    Whole, ///< All of them at once.
};

inline constexpr int phasesPerSecond = 4;

/// The state of the game after one step.
struct Snapshot {
    int second = 0;
    Phase phase = Phase::Start;
    Range body; ///< The deque, as indices into the path. Tail-first can empty it for a moment.
    Direction direction = Direction::Right;
    int turnsMade = 0;
    int eatenThrough = 0; ///< The apples eaten up to and including this second are gone.
    bool ended = false;
};

/// Returns the state after a whole second, which is clamped to the game.
Snapshot snapshotAt(const Solution& game, int second);

/// Returns the number of fine steps in the game. A fine step is one phase of a second.
Step fineLength(const Solution& game);
/// Returns the state after a fine step. Step 0 is the start.
Snapshot fineSnapshotAt(const Solution& game, Step step);
/// Returns the fine step of `phase` in `second`, or 0 for second 0. `phase` must not be `Start` or `Whole`.
/// The result is not clamped to the game.
Step fineStepOf(const Solution& game, int second, Phase phase);

/// The first second after which two games differ, and how they differ.
struct Divergence {
    /// `Count` means that the games are the same, and only their answers differ.
    enum class Kind : std::uint8_t { OneEnds, Heads, Lengths, Count };
    int second = 0;
    Kind kind = Kind::OneEnds;
};

/// Returns where two games first differ, or nothing if they and their answers are the same.
std::optional<Divergence> findDivergence(const Solution& a, const Solution& b);

} // namespace stepboard::snake
