#pragma once

#include "engine/trace/symbols.h"

// Reads board positions out of a program's variables, with no knowledge of what they mean.
namespace stepboard::snake {

/// A place in a program that holds one number.
struct NumberSource {
    /// For a container: its first or last element, or the one that was written last, as in a ring buffer.
    enum class Element : std::uint8_t { First, Last, Written };

    Symbol symbol;
    Element element = Element::First;
    int field = 0; ///< Which number of a record.

    bool operator==(const NumberSource&) const = default;
};

/// Two numbers that may be the coordinates of a cell.
struct PairSource {
    NumberSource first;
    NumberSource second;

    bool operator==(const PairSource&) const = default;
};

/// A value that a pair of numbers took, and the step in which it did.
struct TimedCell {
    int step = 0;
    Cell cell;
};

/// Returns the pairs in a trace that change often enough to be a moving cell.
std::vector<PairSource> pairSourcesOf(const Trace& trace);
/// Returns the values of a pair in order, without repeats. A value that lasts only from the change of one
/// number to that of the other, on the next line, is left out.
std::vector<TimedCell> valuesOf(const Trace& trace, const PairSource& source);

/// Returns the cells that a list of pairs holds after a step, in its own order and coordinates.
std::vector<Cell> cellsListedIn(const TraceVariable& list, int step);

} // namespace stepboard::snake
