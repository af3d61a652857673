#include "engine/trace/symbols.h"

#include <set>

namespace stepboard {

std::vector<Symbol> symbolsOf(const Trace& trace) {
    std::set<Symbol> seen;
    std::vector<Symbol> symbols;
    for (const TraceVariable& variable : trace.variables) {
        if (const auto [symbol, isNew] = seen.insert({trace.frames[variable.frame].function, variable.name});
            isNew) {
            symbols.push_back(*symbol);
        }
    }
    return symbols;
}

std::vector<const TraceVariable*> variablesOf(const Trace& trace, const Symbol& symbol) {
    std::vector<const TraceVariable*> found;
    for (const TraceVariable& variable : trace.variables) {
        if (variable.name == symbol.name && trace.frames[variable.frame].function == symbol.function) {
            found.push_back(&variable);
        }
    }
    std::ranges::stable_sort(found, {}, &TraceVariable::firstStep);
    return found;
}

const TraceVariable* latestAt(const std::vector<const TraceVariable*>& variables, int step) {
    const auto later = std::ranges::upper_bound(variables, step, {}, &TraceVariable::firstStep);
    return later == variables.begin() ? nullptr : *std::prev(later);
}

std::vector<int> stepsChanging(const std::vector<const TraceVariable*>& variables) {
    std::vector<bool> changes;
    for (const TraceVariable* variable : variables) {
        for (const std::vector<History<Atom>>& row : variable->cells) {
            for (const History<Atom>& cell : row) {
                for (const History<Atom>::Entry& entry : cell.entries()) {
                    changes.resize(std::max(countOf(changes), entry.step + 1));
                    changes[entry.step] = true;
                }
            }
        }
    }
    std::vector<int> steps;
    for (int step = 0; step < countOf(changes); ++step) {
        if (changes[step]) {
            steps.push_back(step);
        }
    }
    return steps;
}

} // namespace stepboard
