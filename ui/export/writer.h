#pragma once

#include "ui/export/formats.h"

namespace stepboard {

inline constexpr const char* keySuffix = "-key";
/// `-001`, `-002` and so on.
QStringList numberedSuffixes(int count);
/// The one file that the sheets become, or one for each if the format holds only one.
QStringList filesFor(const Sheets& sheets, const Format& format, const QString& path);

/// Refuses to replace a key unless its worksheet is replaced too, since the user never named the key's file.
Outcome<> checkKeysMayBeReplaced(const Sheets& sheets, const Format& format, const QStringList& files);
/// Returns a note on the numbered files that an earlier, longer export to `path` left beside `files`, if any.
QString noteOnLeftovers(const QString& path, const QStringList& files);

/// Gives the names of the files. Unless it succeeds, none is made or changed. May throw `Cancelled`.
Outcome<QStringList> writeSheets(const Sheets& sheets, const QString& path, const Progress& progress = {});

} // namespace stepboard
