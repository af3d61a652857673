#include "engine/snake/snapshot.h"

#include <algorithm>

namespace stepboard::snake {
namespace {

std::array<Phase, phasesPerSecond> orderOf(const Solution& game) {
    if (game.rules().tail == TailRule::HeadFirst) {
        return {Phase::Move, Phase::Test, Phase::Eat, Phase::Turn};
    }
    return {Phase::Move, Phase::Eat, Phase::Test, Phase::Turn};
}

} // namespace

Snapshot snapshotAt(const Solution& game, int second) {
    second = std::clamp(second, 0, game.lastSecond());
    return {.second = second,
            .phase = second == 0 ? Phase::Start : Phase::Whole,
            .body = {game.tailAt(second), std::min(second, game.lastSafeSecond())},
            .direction = game.directionAt(second),
            .turnsMade = game.turnsMadeBy(second),
            .eatenThrough = second,
            .ended = second == game.lastSecond()};
}

Step fineStepOf(const Solution& game, int second, Phase phase) {
    const auto order = orderOf(game);
    return second == 0
               ? 0
               : Step{second - 1} * phasesPerSecond + (std::ranges::find(order, phase) - order.begin()) + 1;
}

Step fineLength(const Solution& game) {
    return fineStepOf(game, game.lastSecond(), game.crashes() ? Phase::Test : Phase::Turn);
}

Snapshot fineSnapshotAt(const Solution& game, Step step) {
    step = std::min(step, fineLength(game));
    if (step <= 0) {
        return snapshotAt(game, 0);
    }
    const int second = static_cast<int>((step - 1) / phasesPerSecond) + 1;
    const auto done = [&](Phase phase) { return step >= fineStepOf(game, second, phase); };
    Snapshot snapshot = snapshotAt(game, second - 1);
    snapshot.second = second;
    snapshot.phase = orderOf(game)[(step - 1) % phasesPerSecond];
    snapshot.ended = step == fineLength(game);
    if (done(Phase::Test) && second <= game.lastSafeSecond()) {
        snapshot.body.high = second;
    }
    if (done(Phase::Eat)) {
        snapshot.eatenThrough = second;
        snapshot.body.low += game.eatsAt(second) ? 0 : 1;
    }
    if (done(Phase::Turn)) {
        snapshot.direction = game.directionAt(second);
        snapshot.turnsMade = game.turnsMadeBy(second);
    }
    return snapshot;
}

std::optional<Divergence> findDivergence(const Solution& a, const Solution& b) {
    const int shared = std::min(a.lastSecond(), b.lastSecond());
    const auto heads = std::ranges::mismatch(a.path(), b.path());
    const auto meals = std::ranges::mismatch(a.meals(), b.meals());
    const auto secondOf = [&](auto meal, const Solution& game) {
        return meal == game.meals().end() ? shared + 1 : *meal;
    };
    const int headsPart = static_cast<int>(heads.in1 - a.path().begin());
    const int lengthsPart = std::min(secondOf(meals.in1, a), secondOf(meals.in2, b));
    const bool endsDiffer = a.lastSecond() != b.lastSecond() || a.crashes() != b.crashes();

    if (headsPart <= std::min(shared, lengthsPart)) {
        return Divergence{headsPart, Divergence::Kind::Heads};
    }
    if (lengthsPart < shared || (lengthsPart == shared && !endsDiffer)) {
        return Divergence{lengthsPart, Divergence::Kind::Lengths};
    }
    if (endsDiffer) {
        return Divergence{shared, Divergence::Kind::OneEnds};
    }
    return a.answer() == b.answer() ? std::nullopt
                                    : std::optional(Divergence{shared, Divergence::Kind::Count});
}

} // namespace stepboard::snake
