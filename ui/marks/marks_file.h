#pragma once

#include "ui/marks/marks.h"

// The `.stepmarks` file; docs/marks-format.md describes it.
namespace stepboard {

/// The format version that is written.
inline constexpr int marksVersion = 1;
inline constexpr const char* marksExtension = ".stepmarks";

bool isMarksPath(const QString& path);

/// Serializes the marks, with the results that belong to their present programs and settings.
QByteArray toJson(const Marks& marks);
/// Parses what `toJson` wrote, which may since have been saved in another encoding. It reads no other file,
/// and runs nothing. The form always asks for the sandbox.
Outcome<Marks> parseMarks(const QByteArray& bytes);

} // namespace stepboard
