#pragma once

#include "engine/core/progress.h"
#include "ui/base/outcome.h"

#include <QByteArray>

#include <optional>
#include <vector>

namespace stepboard {

/// A file that was found in a class's folder or zip.
struct ClassFile {
    /// Relative to the folder, in Unicode form NFC. A zip inside counts as a folder, as in `kim.zip/a.py`.
    QString path;
    qint64 modified = 0; ///< In seconds since 1970.
    /// Its content, or why that could not be read. Empty for a kind of file that cannot hold a program.
    std::optional<Outcome<QByteArray>> bytes{};
};

bool isZipPath(const QString& path);

/// Reads the files in a folder or a zip, and in the folders and zips inside it, sorted by path. A build
/// folder or a virtual environment is one entry with no content, and hidden files are left out. It fails if
/// there are too many files, or too many bytes to read. A zip inside that is too large, too deep or damaged
/// only becomes a file that could not be read. May throw `Cancelled`.
Outcome<std::vector<ClassFile>> readClassFiles(const QString& path, const Progress& progress = {});

} // namespace stepboard
