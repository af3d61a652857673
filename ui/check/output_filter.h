#pragma once

#include "engine/check/trials.h"

#include <QString>

namespace stepboard {

/// A rule that picks the answer out of output that also holds prompts or debugging text.
struct OutputFilter {
    enum class Selection : std::uint8_t {
        LastNumbers,
        FirstNumbers,
        LineEnds,  ///< The last number of each line.
        LoneLines, ///< The lines that hold one number and nothing else.
    };

    Selection selection = Selection::LastNumbers;
    QString prefix{}; ///< Digits that run into the front of each answer, as when `-1` and `0` make `-10`.

    /// Returns the run with its output replaced by the whole numbers that this filter picks, one on each
    /// line. `length` is how many numbers the answer has. If more match, `FirstNumbers` keeps the first ones,
    /// and the other selections keep the last.
    Run appliedTo(Run run, int length) const;
};

/// Returns the filters that are worth trying on a run whose right answer is `expected`, the likeliest first.
std::vector<OutputFilter> filtersFor(const Run& run, const Answer& expected);

/// Returns whether the last `length` lines of the output hold one whole number each, and no earlier line is a
/// lone number too. `length` is how many numbers the answer has.
bool endsLikeAnAnswer(const Run& run, int length);

} // namespace stepboard
