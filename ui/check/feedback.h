#pragma once

#include "ui/check/roster.h"
#include "ui/export/sheets.h"

namespace stepboard {

/// Returns the figure of the counterexample at the first step where the program differs, with no title or
/// caption. The figure is null if no failure of the algorithm is known.
Sheet counterexampleSheet(const CheckResult& result, const Progress& progress = {});

/// Returns the paths of the PDFs that `writeFeedback` writes: one for each program that has a verdict.
QStringList feedbackFiles(const Roster& roster, const QString& folder);
/// Writes a one-page PDF report for each program that has a verdict, and makes the folder if needed. A
/// failing input too long to print goes into NAME.input.txt beside NAME.pdf. It replaces existing files, and
/// stops at the first that it cannot write. May throw `Cancelled`.
Outcome<> writeFeedback(const Roster& roster, const QString& folder, const Progress& progress);

} // namespace stepboard
