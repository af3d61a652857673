#include "engine/card/find_table.h"

#include <set>
#include <tuple>

namespace stepboard::card {
namespace {

/// How well a reading explains the scores that a program wrote.
struct TableFit {
    int hits = 0;   ///< Cells that have held the expected score at some time.
    int misses = 0; ///< Cells that end with another score.
    int distinctScores = 0;
    bool contradictsARightRun = false;

    bool isExact() const { return misses == 0 && distinctScores >= 3; }
    int points() const { return 3 * distinctScores + 2 * hits - misses; }
    auto rank() const { return std::tuple(isExact() && hits >= 6, !contradictsARightRun, points()); }
};

void addProbe(TableFit& fit, const RecordedRun& probe, const TableReading& reading, FillingRules rules) {
    const Input& input = *probe.input.as<Input>();
    const TracedTable table(*probe.trace, reading, input);
    const ScoreTable expected(input, reading.meaning, rules);
    std::set<int> scores;
    int misses = 0;
    for (int index = 0; index < input.size() * input.size(); ++index) {
        const Cell cell{index / input.size(), index % input.size()};
        const int score = expected.at(cell).value_or(0);
        std::int64_t last = 0;
        bool hasHeld = false;
        for (const auto& [step, value] : table.historyOf(cell).entries()) {
            last = value.isMissing() ? last : value.number().value_or(0);
            hasHeld = hasHeld || (score > 0 && last == score);
        }
        if (hasHeld) {
            ++fit.hits;
            scores.insert(score);
        }
        misses += table.firstWriteTo(cell) && last > 0 && last != score && probe.trace->reachedEnd ? 1 : 0;
    }
    fit.distinctScores += countOf(scores);
    fit.misses += misses;
    fit.contradictsARightRun = fit.contradictsARightRun || (probe.isRight && misses > 0);
}

/// Returns the best fit under the right rules or under those of a known mistake.
TableFit bestFitOf(std::span<const RecordedRun> probes, const TableReading& reading, bool sharesRows) {
    TableFit best;
    for (FillingRules rules : {FillingRules{},
                               {.takesEqual = true},
                               {.takesLarger = true},
                               {.discardsBoth = false},
                               {.startsAnywhere = true}}) {
        rules.sharesRows = sharesRows;
        TableFit fit;
        for (const RecordedRun& probe : probes) {
            addProbe(fit, probe, reading, rules);
        }
        best = best.hits == 0 || fit.rank() > best.rank() ? fit : best;
    }
    return best;
}

std::vector<TableReading> readingsOf(const Symbol& symbol) {
    std::vector<TableReading> readings;
    for (const TableMeaning meaning :
         {TableMeaning::ToCome, TableMeaning::SoFar, TableMeaning::SoFarGreedy}) {
        for (const bool isTransposed : {false, true}) {
            for (const auto& [isReversed, offset] :
                 {std::pair(false, 0), {false, 1}, {true, 0}, {true, -1}, {true, 1}}) {
                readings.push_back({symbol, meaning, isTransposed, isReversed, offset});
            }
        }
    }
    return readings;
}

bool haveOneLayout(const TableReading& one, const TableReading& other) {
    return std::tie(one.table, one.isTransposed, one.isReversed, one.offset) ==
               std::tie(other.table, other.isTransposed, other.isReversed, other.offset) &&
           (one.meaning == TableMeaning::ToCome) == (other.meaning == TableMeaning::ToCome);
}

} // namespace

std::vector<Input> probeInputs() {
    return {{{90, 30, 150, 12, 60}, {43, 11, 101, 23, 50}}, {{20, 95, 8, 70}, {37, 5, 81, 17}}};
}

Readings<TableReading> findTable(std::span<const RecordedRun> probes) {
    constexpr int mostOffered = 12;
    constexpr int mostGrids = 8;
    std::vector<std::pair<TableFit, TableReading>> candidates;
    const Trace& trace = *probes.front().trace;
    int grids = 0;
    for (const Symbol& symbol : symbolsOf(trace)) {
        const TraceVariable& variable = *variablesOf(trace, symbol).front();
        const bool isGrid = std::ranges::any_of(variable.shape.entries(),
                                                [](const auto& entry) { return entry.value.isGrid(); });
        const bool sharesRows = std::ranges::any_of(variable.shape.entries(), [](const auto& entry) {
            return entry.value.kind == ValueShape::Kind::SharedRows;
        });
        for (const TableReading& reading :
             isGrid && ++grids <= mostGrids ? readingsOf(symbol) : std::vector<TableReading>()) {
            if (const TableFit fit = bestFitOf(probes, reading, sharesRows); fit.hits > 0) {
                candidates.emplace_back(fit, reading);
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const auto& each) { return each.first.rank(); });
    Readings<TableReading> found;
    for (const auto& [fit, reading] :
         std::span(candidates).first(std::min(countOf(candidates), mostOffered))) {
        found.all.push_back(reading);
    }
    if (!candidates.empty()) {
        const TableFit& best = candidates.front().first;
        const auto rival = std::ranges::find_if(
            candidates, [&](const auto& each) { return !haveOneLayout(each.second, found.all.front()); });
        const int lead = best.points() - (rival == candidates.end() ? 0 : rival->first.points());
        // A table with a bug of its own is believed only if no other layout comes near.
        found.isSure = (best.isExact() && best.hits >= 6 && (lead > 0 || !rival->first.isExact())) ||
                       (!best.contradictsARightRun && best.distinctScores >= 4 && lead >= 6);
    }
    return found;
}

} // namespace stepboard::card
