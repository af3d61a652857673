#include "engine/snake/traced_cells.h"

#include <limits>

namespace stepboard::snake {
namespace {

using Element = NumberSource::Element;

/// Larger numbers are no coordinates. Leaving them out also drops what an uninitialised variable holds.
constexpr Range plausibleCoordinates{-10, 2000};

std::optional<int> coordinateOf(Atom atom) {
    const std::optional<std::int64_t> number = atom.number();
    return number && plausibleCoordinates.contains(*number) ? std::optional(static_cast<int>(*number))
                                                            : std::nullopt;
}

/// Returns the cell of a variable that the source names, after a step in which the variable changed.
std::optional<Cell> cellNamedBy(const NumberSource& source, const TraceVariable& variable, int step) {
    const ValueShape shape = variable.shape.at(step);
    if (source.element == Element::Written) {
        const std::vector<Cell> changed = variable.cellsChangedAt(step);
        const bool isList = shape.kind == ValueShape::Kind::List;
        if (changed.empty() || (isList ? changed.size() > 1 : changed.front().row != changed.back().row)) {
            return std::nullopt;
        }
        return isList ? changed.front() : Cell{changed.front().row, source.field};
    }
    if (source.element == Element::First) {
        return Cell{0, source.field};
    }
    return shape.kind == ValueShape::Kind::List ? Cell{0, shape.columns - 1}
                                                : Cell{shape.rows - 1, source.field};
}

struct TimedNumber {
    int step = 0;
    std::optional<int> number;
};

std::vector<TimedNumber> numbersOf(const Trace& trace, const NumberSource& source) {
    std::vector<TimedNumber> numbers;
    for (const TraceVariable* variable : variablesOf(trace, source.symbol)) {
        for (const int step : stepsChanging({variable})) {
            if (const std::optional<Cell> cell = cellNamedBy(source, *variable, step)) {
                numbers.push_back({step, coordinateOf(variable->at(*cell, step))});
            }
        }
    }
    std::ranges::stable_sort(numbers, {}, &TimedNumber::step);
    return numbers;
}

/// Returns the largest shape that any of the variables has had.
ValueShape largestShapeOf(const std::vector<const TraceVariable*>& variables) {
    ValueShape largest;
    for (const TraceVariable* variable : variables) {
        for (const auto& [step, shape] : variable->shape.entries()) {
            largest = {std::max(largest.kind, shape.kind), std::max(largest.rows, shape.rows),
                       std::max(largest.columns, shape.columns)};
        }
    }
    return largest;
}

} // namespace

std::vector<PairSource> pairSourcesOf(const Trace& trace) {
    constexpr int maxFields = 4;
    constexpr int maxSingleNumbers = 40;
    std::vector<PairSource> pairs;
    std::vector<NumberSource> singles;
    for (const Symbol& symbol : symbolsOf(trace)) {
        const std::vector<const TraceVariable*> variables = variablesOf(trace, symbol);
        const ValueShape shape = largestShapeOf(variables);
        if (variables.front()->cells.empty() || stepsChanging(variables).empty()) {
            continue;
        }
        if (shape.kind == ValueShape::Kind::Scalar) {
            singles.push_back({symbol});
        }
        for (const Element element : {Element::First, Element::Last, Element::Written}) {
            if (shape.kind == ValueShape::Kind::List && stepsChanging(variables).size() > 2) {
                singles.push_back({symbol, element});
            }
            const bool hasElement = element == Element::First || shape.kind >= ValueShape::Kind::Records;
            for (int field = 1; hasElement && field < shape.columns && shape.columns <= maxFields; ++field) {
                pairs.push_back({{symbol, element, field - 1}, {symbol, element, field}});
            }
        }
    }
    std::ranges::stable_sort(singles, std::greater(), [&](const NumberSource& each) {
        return std::min<std::size_t>(numbersOf(trace, each).size(), 4);
    });
    singles.resize(std::min(countOf(singles), maxSingleNumbers));
    for (auto first = singles.begin(); first != singles.end(); ++first) {
        for (auto second = std::next(first); second != singles.end(); ++second) {
            if (first->element == second->element && first->symbol.function == second->symbol.function) {
                pairs.push_back({*first, *second});
            }
        }
    }
    return pairs;
}

std::vector<TimedCell> valuesOf(const Trace& trace, const PairSource& source) {
    const std::vector<TimedNumber> firsts = numbersOf(trace, source.first);
    const std::vector<TimedNumber> seconds = numbersOf(trace, source.second);
    std::vector<TimedCell> values;
    std::optional<int> row;
    std::optional<int> column;
    auto first = firsts.begin();
    auto second = seconds.begin();
    const auto nextStep = [&] {
        constexpr int never = std::numeric_limits<int>::max();
        return std::min(first == firsts.end() ? never : first->step,
                        second == seconds.end() ? never : second->step);
    };
    while (first != firsts.end() || second != seconds.end()) {
        const int step = nextStep();
        const auto firstBefore = first;
        const auto secondBefore = second;
        for (; first != firsts.end() && first->step == step; ++first) {
            row = first->number;
        }
        for (; second != seconds.end() && second->step == step; ++second) {
            column = second->number;
        }
        const bool isHalfDone =
            (first == firstBefore && first != firsts.end() && first->step == step + 1) ||
            (second == secondBefore && second != seconds.end() && second->step == step + 1);
        if (row && column && !isHalfDone && (values.empty() || values.back().cell != Cell{*row, *column})) {
            values.push_back({step, {*row, *column}});
        }
    }
    return values;
}

std::vector<Cell> cellsListedIn(const TraceVariable& list, int step) {
    std::vector<Cell> cells;
    const ValueShape shape = list.shape.at(step);
    for (int row = 0; row < shape.rows && shape.kind >= ValueShape::Kind::Records; ++row) {
        const std::optional<int> first = coordinateOf(list.at({row, 0}, step));
        const std::optional<int> second = coordinateOf(list.at({row, 1}, step));
        if (first && second) {
            cells.push_back({*first, *second});
        }
    }
    return cells;
}

} // namespace stepboard::snake
