#pragma once

#include "ui/check/roster.h"

// A class's marks as text. No date or running time is included, so the same class gives the same bytes.
namespace stepboard {

/// Returns the marks for a terminal: the table, the topics to teach again, and the skipped files. Of
/// `request`, only the problem and the rules are used.
QString marksAsPlainText(const Roster& roster, const CheckRequest& request);
/// Returns the marks as CSV, in UTF-8 with the byte order mark that Excel needs. A cell that Excel would take
/// for a formula is escaped.
QByteArray marksAsCsv(const Roster& roster, const CheckRequest& request);

/// Returns a line that names the files that were skipped, or an empty string if there are none.
QString skippedFilesNote(const Roster& roster);

} // namespace stepboard
