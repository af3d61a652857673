#pragma once

#include "engine/core/any_input.h"
#include "engine/trace/trace.h"

#include <memory>

// Follows a variable by its name, across calls and across runs of one program.
namespace stepboard {

/// A program's recorded run on one input of a problem.
struct RecordedRun {
    AnyInput input;
    std::shared_ptr<const Trace> trace;
    bool isRight = false; ///< Whether the program answers this input rightly.
};

/// A variable as the source names it. All the calls of a function share it.
struct Symbol {
    std::string function; ///< Empty for a global.
    std::string name;

    auto operator<=>(const Symbol&) const = default;
};

/// Returns each symbol of the trace once, in order of appearance.
std::vector<Symbol> symbolsOf(const Trace& trace);
/// Returns the symbol's variable in each call that has it, the earliest first.
std::vector<const TraceVariable*> variablesOf(const Trace& trace, const Symbol& symbol);
/// Returns the last of those variables that has begun by this step, or null.
const TraceVariable* latestAt(const std::vector<const TraceVariable*>& variables, int step);
/// Returns every step in which one of the variables changed, in order.
std::vector<int> stepsChanging(const std::vector<const TraceVariable*>& variables);

/// The ways in which a program's variables may stand for a problem's state, the likeliest first.
template <typename Reading>
struct Readings {
    std::vector<Reading> all{};
    bool isSure = false; ///< Whether the evidence for the first is strong enough to rely on.
};

} // namespace stepboard
