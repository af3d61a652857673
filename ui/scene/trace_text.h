#pragma once

#include "engine/trace/trace.h"

#include <QString>

// The values of a trace as text that is safe to show.
namespace stepboard {

/// Returns a value as the program would print it, or an empty string if it is missing.
QString textOf(const Trace& trace, Atom atom);
/// Returns a variable's name on one line.
QString variableName(std::string_view name);
QString nameOf(const TraceVariable& variable);
/// Returns how the source writes a cell of a grid, as in `dp[2][3]`.
QString nameOf(const TraceVariable& variable, Cell cell);

/// Returns sentences on a line that changed several cells of a grid at once, and on rows that are one list.
/// Empty if the step changed fewer than two of its cells.
QString severalCellsText(const Trace& trace, const TraceVariable& grid, int step);

} // namespace stepboard
