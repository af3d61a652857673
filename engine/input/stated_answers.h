#pragma once

#include "engine/input/parsed_text.h"

// Functions that tell a stated answer from input data. Lines are given as indices into `Source::lines`.
namespace stepboard {

/// Returns the numbers on these lines as an answer.
StatedAnswer answerOn(const Source& source, Range lines);

/// Splits the answer's numbers among the cases, and appends each share to that case's `statedAnswers`. Each
/// case gets as many as it needs, and the last gets the rest. It stops at a case with no input, since the
/// length of that case's answer is unknown.
void distributeAnswer(const StatedAnswer& answer, std::span<Case> cases, const Problem& problem);

/// Returns whether the lines have exactly as many numbers as the case's answer, each a possible value.
bool fitsAsAnswer(const Source& source, Range lines, const Problem& problem, const Case& inputCase);

/// Returns the lines of the answer below an output heading, which may be inside a fence, or an empty range.
/// `line` is the one after the heading.
Range findAnswerBelowHeading(const Source& source, int line);

struct UnlabelledAnswer {
    Range lines;
    bool isSeparated = false; ///< It has a blank line or a separator both above and below.
};

/// Returns the answer without a label that starts on the data line `line`, if there is one. Unless
/// `anywhere`, it must be separated from the data above and below. A list must always be separated above:
/// directly below a case, it could be the rest of another problem's case.
std::optional<UnlabelledAnswer> findUnlabelledAnswer(const Source& source, int line, const Problem& problem,
                                                     const Case& inputCase, bool anywhere);

} // namespace stepboard
