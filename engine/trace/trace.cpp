#include "engine/trace/trace.h"

#include <ranges>

namespace stepboard {

const History<Atom>& TraceVariable::historyOf(Cell cell) const {
    static const History<Atom> none;
    const bool exists = Range{0, countOf(cells) - 1}.contains(cell.row) &&
                        Range{0, countOf(cells[cell.row]) - 1}.contains(cell.column);
    return exists ? cells[cell.row][cell.column] : none;
}

std::vector<Cell> TraceVariable::cellsChangedAt(int step) const {
    std::vector<Cell> changed;
    for (int row = 0; row < countOf(cells); ++row) {
        for (int column = 0; column < countOf(cells[row]); ++column) {
            if (cells[row][column].changesAt(step) && !cells[row][column].at(step).isMissing()) {
                changed.push_back({row, column});
            }
        }
    }
    return changed;
}

int TraceVariable::lastChangeBy(int step) const {
    int latest = 0;
    for (const History<Atom>& cell : cells | std::views::join) {
        latest = std::max(latest, cell.lastChangeBy(step));
    }
    return latest;
}

std::vector<int> Trace::callStack(int step, int most) const {
    std::vector<int> stack;
    for (int frame = steps[step].frame; frame >= 0 && countOf(stack) < most; frame = frames[frame].caller) {
        stack.push_back(frame);
    }
    return stack;
}

std::vector<const TraceVariable*> Trace::variablesAt(int step) const {
    constexpr int deepestSearched = 1000;
    std::vector<int> stack = callStack(step, deepestSearched);
    if (stack.back() != 0) {
        stack.push_back(0);
    }
    std::vector<const TraceVariable*> found;
    for (const int frame : stack | std::views::reverse) {
        for (const int index : frames[frame].variables) {
            const ValueShape::Kind kind = variables[index].shape.at(step).kind;
            const bool isOuter = frame != 0 && frame != stack.front();
            if (kind != ValueShape::Kind::Absent && !(isOuter && kind == ValueShape::Kind::Scalar)) {
                found.push_back(&variables[index]);
            }
        }
    }
    return found;
}

} // namespace stepboard
