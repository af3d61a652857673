#pragma once

#include "ui/run/process.h"
#include "ui/run/source_file.h"

// Finds where a source shows a habit. Each function that returns a line returns 0 if there is none.
namespace stepboard {

/// Returns the first line of C or C++ that uses something that only Windows has.
int lineForWindows(const SourceFile& source);
/// Returns the headers of Windows that it includes, spelled as it spells them.
QStringList windowsHeadersIn(const SourceFile& source);
int lineThatPauses(const SourceFile& source);
int lineThatSplitsAtCrLf(const SourceFile& source);
int lineInPython2(const SourceFile& source);
int lineThatReadsACount(const SourceFile& source);

int lineThatOpensAFile(const SourceFile& source);
/// Returns the files that the source opens by name, and the one that `errors` say is missing.
OfferedFiles filesOpenedBy(const SourceFile& source, const QString& errors);
/// Returns the file that these messages say could not be opened. Empty if there is none.
QString missingFileIn(const QString& errors);

/// Returns the line that most likely prints what `output` holds besides the answer. `answerComesFirst` is
/// empty if the runs do not show whether the answer stands before or after the rest.
int lineThatPrintsExtra(const SourceFile& source, const QString& output,
                        std::optional<bool> answerComesFirst);

} // namespace stepboard
