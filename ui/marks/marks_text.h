#pragma once

#include "ui/marks/marks.h"

// A class's marks as text. No date or running time is included, so the same class gives the same bytes.
namespace stepboard {

/// Returns one line on a student's work: what the check found, or why there is nothing to check.
QString findingOf(const Marks& marks, const Student& student);
/// Returns what the teacher has to decide about a row, or an empty string if there is nothing.
QString questionAbout(const Student& student);
/// Returns a few words on what else is special about a row, such as "2 versions". It may be empty.
QString noteOn(const Student& student);
/// Returns a line such as "30 students · 28 marked · 17 passed · median 100".
QString summaryOf(const Marks& marks);
/// Returns a line that names the files that hold no program, or an empty string if there are none.
QString skippedFilesNote(const Marks& marks);

/// Returns the marks for a terminal: the table, the topics to teach again, and the skipped files.
QString marksAsPlainText(const Marks& marks);
/// Returns the marks as CSV, in UTF-8 with the byte order mark that Excel needs. A cell that Excel would take
/// for a formula or a date is escaped.
QByteArray marksAsCsv(const Marks& marks);
/// Returns the objects that `grade --json` prints, sorted by file. docs/command-line.md lists their fields.
std::vector<QJsonObject> marksAsJson(const Marks& marks);

} // namespace stepboard
