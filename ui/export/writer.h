#pragma once

#include "ui/export/formats.h"

namespace stepboard {

inline constexpr const char* answerKeySuffix = "-key";
/// Returns `count` file name suffixes: `-001`, `-002` and so on.
QStringList numberedSuffixes(int count);
/// Returns the paths that exporting to `path` writes. That is one file, plus one for any answer keys, or a
/// file for each sheet if the format holds only one.
QStringList outputFilesFor(const Sheets& sheets, const Format& format, const QString& path);

/// Fails if the export would replace an existing answer key whose worksheet file does not exist, since the
/// user never named the key's file. `files` comes from `outputFilesFor`.
Outcome<> checkAnswerKeysMayBeReplaced(const Sheets& sheets, const Format& format, const QStringList& files);
/// Returns a note on the numbered files that an earlier, longer export to `path` left beside `files`. Empty
/// if there are none.
QString leftoverFilesNote(const QString& path, const QStringList& files);

/// Writes the sheets in the format that the extension of `path` names, and returns the paths written. On
/// failure no file is created or changed. May throw `Cancelled`.
Outcome<QStringList> writeSheets(const Sheets& sheets, const QString& path, const Progress& progress = {});

} // namespace stepboard
