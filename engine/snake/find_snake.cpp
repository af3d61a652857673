#include "engine/snake/find_snake.h"

#include <tuple>

namespace stepboard::snake {
namespace {

/// A right probe game, with the program's run on it.
struct ProbeGame {
    const RecordedRun& run;
    Solution right;
    std::vector<Solution> likely{}; ///< The right game, and those that turn a second early and a second late.

    const Trace& trace() const { return *run.trace; }
};

struct HeadCandidate {
    SnakeReading reading;
    // These are summed over the probes.
    int moves = 0;
    int rightMoves = 0;  ///< Up to the first wrong one.
    int likelyMoves = 0; ///< Up to the first that is in no likely game.

    int firstMoveStep = 0; ///< In the first probe. Of two pairs that both follow the head, the earlier leads.
    /// It goes three cells past a turn. That shows which number is the row, since a mirrored snake turns the
    /// other way. Two are too few, as the number of the direction may also go 1, 2.
    bool followsATurn = false;
    bool movesTogether = false; ///< Its numbers are one variable, or both change, on lines that are close.
    bool isPlausible = true;

    auto rank() const {
        // Of pairs that only go straight, the one that does least besides is no clock.
        return followsATurn
                   ? std::tuple(isPlausible, 2, likelyMoves, 0, -firstMoveStep)
                   : std::tuple(isPlausible, movesTogether ? 1 : 0, rightMoves, -moves, -firstMoveStep);
    }
};

int rightMovesIn(std::span<const TimedCell> values, Orientation orientation, const Solution& game) {
    int count = 0;
    while (count < std::min(countOf(values), game.lastSecond()) &&
           orientation.toBoard(values[count].cell) == game.path()[count + 1]) {
        ++count;
    }
    return count;
}

/// Returns the reading that starts the game at the value from which the pair follows the head for longest.
std::optional<SnakeReading> alignedReading(const ProbeGame& probe, const PairSource& source,
                                           std::span<const TimedCell> values, Orientation orientation) {
    int best = 0;
    int longest = 0;
    for (int start = 0; start < countOf(values); ++start) {
        if (const int count = rightMovesIn(values.subspan(start), orientation, probe.right);
            count > longest) {
            best = start;
            longest = count;
        }
    }
    if (longest < 2) {
        return std::nullopt;
    }
    const auto lineOf = [&](const TimedCell& value) { return probe.trace().steps[value.step].line; };
    std::set<int> lines;
    std::ranges::transform(values.subspan(best), std::inserter(lines, lines.end()), lineOf);
    const auto isOnThem = [&](const TimedCell& value) { return lines.contains(lineOf(value)); };
    return SnakeReading{source, orientation, lines,
                        static_cast<int>(std::ranges::count_if(values.first(best), isOnThem))};
}

/// Returns whether most of the moves go to a cell nearby. A loop over the board jumps, or is far too long.
bool movesLikeASnake(const std::vector<TimedCell>& moves, const Input& input) {
    int jumps = 0;
    for (int index = 1; index < countOf(moves); ++index) {
        const Cell from = moves[index - 1].cell;
        const Cell to = moves[index].cell;
        jumps += std::abs(from.row - to.row) > 1 || std::abs(from.column - to.column) > 1 ? 1 : 0;
    }
    return jumps == 0 || (jumps == 1 && countOf(moves) < input.size * 3);
}

bool changesBothOnCloseLines(const Trace& trace, const std::vector<TimedCell>& moves) {
    constexpr int closeLines = 3;
    const auto spreadOf = [&](const auto& valueOf) {
        const auto [low, high] = std::ranges::minmax(moves, {}, valueOf);
        return valueOf(high) - valueOf(low);
    };
    return !moves.empty() && spreadOf([](const TimedCell& move) { return move.cell.row; }) > 0 &&
           spreadOf([](const TimedCell& move) { return move.cell.column; }) > 0 &&
           spreadOf([&](const TimedCell& move) { return trace.steps[move.step].line; }) <= closeLines;
}

HeadCandidate scored(SnakeReading reading, std::span<const ProbeGame> probes) {
    const bool seemsRight =
        std::ranges::all_of(probes, [](const ProbeGame& probe) { return probe.run.isRight; });
    HeadCandidate candidate{std::move(reading)};
    candidate.movesTogether = candidate.reading.head.first.symbol == candidate.reading.head.second.symbol;
    for (const ProbeGame& probe : probes) {
        const TracedGame game(probe.trace(), candidate.reading);
        const int count = rightMovesIn(game.moves(), {}, probe.right);
        candidate.moves += countOf(game.moves());
        candidate.rightMoves += count;
        int mostLikely = 0;
        for (const Solution& likely : probe.likely) {
            const int followed = rightMovesIn(game.moves(), {}, likely);
            mostLikely = std::max(mostLikely, followed);
            candidate.followsATurn =
                candidate.followsATurn || followed >= likely.setup().turns.front().second + 3;
        }
        candidate.likelyMoves += mostLikely;
        candidate.movesTogether =
            candidate.movesTogether || changesBothOnCloseLines(probe.trace(), game.moves());
        candidate.reading.entersCrashCell =
            candidate.reading.entersCrashCell || count == probe.right.lastSecond();
        if (&probe == &probes.front() && !game.moves().empty()) {
            candidate.firstMoveStep = game.moves().front().step;
        }
        // The head of a program that gets every probe right has gone all the way, and no further. One right
        // answer may be chance.
        const bool isWhole = count >= probe.right.lastSafeSecond() && count == countOf(game.moves());
        candidate.isPlausible = candidate.isPlausible &&
                                movesLikeASnake(game.moves(), *probe.run.input.as<Input>()) &&
                                (isWhole || !seemsRight || !probe.trace().reachedEnd);
    }
    return candidate;
}

/// Returns whether the grid's cell changes around the time at which the head enters it, for most of these
/// moves.
bool isMarkedByHead(const TraceVariable& grid, const TracedGame& game, int moves, Orientation orientation) {
    int marked = 0;
    for (int second = 1; second <= moves; ++second) {
        const auto& entries = grid.historyOf(orientation.fromBoard(game.moves()[second - 1].cell)).entries();
        const Range around{game.endOfSecond(second - 2) + 1, game.endOfSecond(second + 1)};
        marked += std::ranges::any_of(entries, [&](const auto& entry) {
            return around.contains(entry.step) && entry.step > grid.firstStep();
        });
    }
    return moves >= 2 && 4 * marked >= 3 * moves;
}

/// Returns whether a grid marks the probe's apples before the game, with rows and columns in this order.
bool marksApples(const TraceVariable& grid, const ProbeGame& probe, int firstMoveStep, bool isColumnFirst) {
    return std::ranges::any_of(std::array{0, 1}, [&](int origin) {
        const Orientation orientation{isColumnFirst, origin};
        return std::ranges::all_of(probe.right.setup().apples, [&](Cell apple) {
            const auto& entries = grid.historyOf(orientation.fromBoard(apple)).entries();
            return entries.size() > 1 &&
                   grid.at(orientation.fromBoard(apple), firstMoveStep) != entries.front().value;
        });
    });
}

bool countsSeconds(const std::vector<const TraceVariable*>& variables, const TracedGame& game, int moves) {
    std::optional<std::int64_t> before;
    for (int second = 1; second <= moves; ++second) {
        const int step = game.moves()[second - 1].step;
        const TraceVariable* variable = latestAt(variables, step);
        const bool isScalar = variable && variable->shape.at(step).kind == ValueShape::Kind::Scalar;
        const std::optional<std::int64_t> now = isScalar ? variable->at({}, step).number() : std::nullopt;
        if (!now || (before ? *now != *before + 1 : !Range{0, 2}.contains(*now))) {
            return false;
        }
        before = now;
    }
    return true;
}

/// Returns whether the list is the right body in every second up to one in which the snake has grown and
/// moved.
bool holdsBody(const SnakeReading& reading, const ProbeGame& probe, int moves) {
    const TracedGame game(probe.trace(), reading);
    const int needed = probe.right.meals().front() + 1;
    int second = 1;
    while (second <= moves && game.hasBodyOf(probe.right, second)) {
        ++second;
    }
    return second > (probe.run.isRight ? std::max(needed, moves - 1) : needed);
}

/// Adds the body, the board and the clock. Returns whether the board confirms the reading's orientation.
bool addOtherRoles(SnakeReading& reading, std::span<const ProbeGame> probes) {
    const ProbeGame& probe = probes.front();
    const TracedGame game(probe.trace(), reading);
    const int moves = std::min(rightMovesIn(game.moves(), {}, probe.right), probe.right.lastSafeSecond());
    bool isConfirmed = false;
    for (const Symbol& symbol : symbolsOf(probe.trace())) {
        const std::vector<const TraceVariable*> variables = variablesOf(probe.trace(), symbol);
        const bool isHead = symbol == reading.head.first.symbol || symbol == reading.head.second.symbol;
        if (!reading.clock && !isHead && moves > probe.right.setup().turns.front().second &&
            countsSeconds(variables, game, moves)) {
            reading.clock = symbol;
        }
        for (const bool isColumnFirst : {false, true}) {
            SnakeReading withBody = reading;
            withBody.body = symbol;
            withBody.isBodyColumnFirst = isColumnFirst;
            if (!reading.body && holdsBody(withBody, probe, moves)) {
                reading = withBody;
            }
            if (isMarkedByHead(*variables.front(), game, moves,
                               {isColumnFirst, reading.orientation.origin})) {
                reading.board = reading.board.value_or(symbol);
                isConfirmed = isConfirmed || marksApples(*variables.front(), probe, game.moves().front().step,
                                                         isColumnFirst);
            }
        }
    }
    return isConfirmed;
}

/// Returns the reading with rows and columns exchanged, for a snake that sets off downwards.
SnakeReading mirrored(SnakeReading reading) {
    return {reading.head,
            {!reading.orientation.isColumnFirst, reading.orientation.origin},
            reading.moveLines,
            reading.valuesBeforeFirstMove,
            reading.entersCrashCell};
}

/// Returns whether the grid that the head marks has the apples the other way round from the head's moves.
bool boardContradicts(const SnakeReading& reading, const ProbeGame& probe) {
    const TracedGame game(probe.trace(), reading);
    const int moves = std::min(rightMovesIn(game.moves(), {}, probe.right), probe.right.lastSafeSecond());
    const TraceVariable& grid = *variablesOf(probe.trace(), *reading.board).front();
    return std::ranges::any_of(std::array{false, true}, [&](bool isColumnFirst) {
        return isMarkedByHead(grid, game, moves, {isColumnFirst, reading.orientation.origin}) &&
               marksApples(grid, probe, game.moves().front().step, !isColumnFirst);
    });
}

} // namespace

std::vector<Input> probeInputs() {
    using enum Side;
    return {{7, {{1, 3}, {3, 5}, {6, 2}}, {{4, Right}, {7, Left}, {8, Right}, {10, Right}, {30, Left}}},
            {6, {{4, 2}, {2, 6}}, {{2, Right}, {4, Left}, {6, Left}, {30, Right}}}};
}

Readings<SnakeReading> findSnake(std::span<const RecordedRun> runs, Rules rules) {
    constexpr int mostOffered = 8;
    std::vector<ProbeGame> probes;
    for (const RecordedRun& run : runs) {
        probes.push_back({run, Solution(*run.input.as<Input>(), rules)});
        for (const int delay : {0, -1, 1}) {
            Input shifted = *run.input.as<Input>();
            for (Turn& turn : shifted.turns) {
                turn.second += delay;
            }
            probes.back().likely.emplace_back(shifted, rules);
        }
    }
    std::vector<HeadCandidate> candidates;
    for (const PairSource& source : pairSourcesOf(probes.front().trace())) {
        const std::vector<TimedCell> values = valuesOf(probes.front().trace(), source);
        for (const Orientation orientation : {Orientation{false, 1}, {false, 0}, {true, 1}, {true, 0}}) {
            if (const auto reading = alignedReading(probes.front(), source, values, orientation)) {
                candidates.push_back(scored(*reading, probes));
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &HeadCandidate::rank);
    Readings<SnakeReading> found;
    for (HeadCandidate& candidate : std::span(candidates).first(std::min(countOf(candidates), mostOffered))) {
        const bool isConfirmed = addOtherRoles(candidate.reading, probes);
        if (found.all.empty() && candidate.isPlausible) {
            // With no turn made rightly, a snake that sets off downwards looks like one whose column comes
            // first. Only the apples on its board tell them apart.
            const bool setsOffDownwards = !candidate.followsATurn && !isConfirmed &&
                                          candidate.reading.board &&
                                          boardContradicts(candidate.reading, probes.front());
            found.isSure =
                candidate.followsATurn || (isConfirmed && candidate.movesTogether) || setsOffDownwards;
            if (setsOffDownwards) {
                found.all.push_back(mirrored(candidate.reading));
            }
        }
        found.all.push_back(candidate.reading);
    }
    return found;
}

} // namespace stepboard::snake
