#pragma once

#include "ui/run/process.h"
#include "ui/run/source_file.h"

// Searches a source's text for habits (see habits.h). Lines count from 1, and 0 means that none was found.
namespace stepboard {

/// Returns the first line of C or C++ that uses something that only Windows has.
int lineThatNeedsWindows(const SourceFile& source);
/// Returns the Windows-only headers that the source includes, in the letter case that it uses.
QStringList windowsHeadersIn(const SourceFile& source);
/// Returns the first line of C or C++ that calls `system("pause")` or `system("cls")`.
int lineThatPauses(const SourceFile& source);
/// Returns the first line of JavaScript that splits a text at CR LF.
int lineThatSplitsAtCrLf(const SourceFile& source);
/// Returns the first line of Python that only Python 2 accepts, such as `print x`.
int lineInPython2(const SourceFile& source);
/// Returns the line that most likely reads a number of test cases.
int lineThatReadsACount(const SourceFile& source);

/// Returns the first line that opens a file by a quoted name other than `/dev/std…`. If there is none, it
/// returns the first line with any call that opens a file, even `open(0)`.
int lineThatOpensAFile(const SourceFile& source);
/// Returns the files that the source opens by name, as at most four inputs and four outputs. A file that
/// `errors`, a run's error output, says is missing comes first among the inputs, unless the source writes it.
ProvidedFiles filesOpenedBy(const SourceFile& source, const QString& errors);
/// Returns the file that these messages say could not be opened. Empty if there is none.
QString missingFileIn(const QString& errors);

/// Returns the line that most likely prints what `output` holds besides the answer. `answerComesFirst` is
/// empty if the runs do not show whether the answer stands before or after the rest.
int lineThatPrintsExtra(const SourceFile& source, const QString& output,
                        std::optional<bool> answerComesFirst);

} // namespace stepboard
