#pragma once

#include "engine/snake/solution.h"

namespace stepboard::snake {

/// The parts of a second. Head-first takes them in this order; tail-first feeds before it tests.
enum class Phase : std::uint8_t {
    Start,
    Move, ///< The cell ahead is worked out.
    Test, ///< Wall and body are tested, and the head is pushed if both are clear.
    Feed, ///< The apple is eaten, or the tail is popped.
    Turn,
    Whole, ///< All of them at once.
};

inline constexpr int phasesPerSecond = 4;

/// Everything that is true after one step.
struct Moment {
    int second = 0;
    Phase phase = Phase::Start;
    Range body; ///< The deque, as indices into the path. Tail-first can empty it for a moment.
    Heading heading = Heading::Right;
    int turnsMade = 0;
    int fedThrough = 0; ///< The last second whose apple is gone.
    bool ended = false;
};

Moment momentAt(const Solution& game, int second);

Step fineLength(const Solution& game);
Moment fineMomentAt(const Solution& game, Step step);
/// The fine step that takes `phase` in `second`.
Step fineStepOf(const Solution& game, int second, Phase phase);

/// The first second after which two games differ, and in what.
struct Parting {
    enum class Kind : std::uint8_t { OneEnds, Heads, Lengths, Count };
    int second = 0;
    Kind kind = Kind::OneEnds;
};

std::optional<Parting> findParting(const Solution& a, const Solution& b);

} // namespace stepboard::snake
