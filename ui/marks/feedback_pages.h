#pragma once

#include "ui/marks/marks.h"

// Lays out one student's feedback on A4 pages.
namespace stepboard {

/// Returns the pages with the student's score, the teacher's comment, what the check found, a small failing
/// input with its picture, and the source. `inputFile` names the file that holds an input too long to print,
/// if any. The pages own all that they need, so they may be drawn later, on a worker.
std::vector<FigurePtr> feedbackPagesOf(const Marks& marks, const Student& student,
                                       const QString& inputFile = {});

/// Returns whether an input is short enough to be printed whole.
bool fitsOnFeedback(const std::string& input);

} // namespace stepboard
