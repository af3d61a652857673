#pragma once

#include "ui/export/formats.h"

namespace stepboard {

/// The text that is added to a worksheet's file name, before the extension, to name the file of its answer
/// key.
inline constexpr const char* answerKeySuffix = "-key";
/// Returns `count` file name suffixes: `-001`, `-002` and so on.
QStringList numberedSuffixes(int count);
/// Returns the paths that exporting to `path` writes. That is one file, plus one for any answer keys. If the
/// format holds only one sheet and `sheets.fileSuffixes` is not empty, it is a file for each suffix instead.
/// `path` must have an extension.
QStringList outputFilesFor(const Sheets& sheets, const Format& format, const QString& path);

/// Fails if the export would replace an existing answer key whose worksheet file does not exist, since the
/// user never named the key's file. `files` comes from `outputFilesFor`.
Outcome<> checkAnswerKeysMayBeReplaced(const Sheets& sheets, const Format& format, const QStringList& files);
/// Returns a note on the numbered files that an earlier, longer export to `path` left beside `files`, which
/// are the paths of this export. Empty if there are none, or if none of `files` is numbered.
QString leftoverFilesNote(const QString& path, const QStringList& files);

/// Writes the sheets in the format that the extension of `path` names, and returns the paths written. It
/// replaces existing files with no check. On failure no file is created or changed, unless the final renaming
/// of several files fails part of the way. May throw `Cancelled`.
Outcome<QStringList> writeSheets(const Sheets& sheets, const QString& path, const Progress& progress = {});

} // namespace stepboard
