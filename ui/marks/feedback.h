#pragma once

#include "ui/marks/marks.h"

// Prints and saves the feedback of a class. A student gets some if they have handed in anything, or have a
// score or a comment.
namespace stepboard {

/// Returns the A4 pages of all those students, or only of the one with the id `only`. Each starts on a new
/// page.
Sheets feedbackSheets(const Marks& marks, std::optional<int> only = {});

/// Returns whether `writeFeedback` takes this path for one PDF of the whole class, and not for a folder.
bool isOneFeedbackFile(const QString& path);
/// Returns the paths of the PDFs that `writeFeedback` writes.
QStringList feedbackFiles(const Marks& marks, const QString& path);
/// Writes one PDF for the class, or a PDF for each student into a folder, which is made if needed. In a
/// folder, a failing input too long to print goes into NAME.input.txt beside NAME.pdf. It replaces existing
/// files, and stops at the first that it cannot write. May throw `Cancelled`.
Outcome<> writeFeedback(const Marks& marks, const QString& path, const Progress& progress);

} // namespace stepboard
