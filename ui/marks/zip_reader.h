#pragma once

#include "ui/base/outcome.h"

#include <QByteArray>

#include <functional>
#include <vector>

// Reads zip archives in memory. Nothing is unpacked to the disk, so an entry's name cannot lead anywhere.
namespace stepboard {

/// A file in a zip or a folder, which has not been read yet.
struct FileEntry {
    QByteArray path; ///< As it is stored, in an encoding that is not known.
    qint64 size = 0;
    qint64 modified = 0; ///< In seconds since 1970.
    /// Returns at most `size` bytes. It is empty for something that must not be read, such as a link.
    std::function<Outcome<QByteArray>()> read{};
};

/// Lists the files of the zip at this path. It always fails in a build without libzip.
Outcome<std::vector<FileEntry>> listZipFile(const QString& path);
/// Does the same for a zip that is held in memory.
Outcome<std::vector<FileEntry>> listZipBytes(const QByteArray& bytes);

} // namespace stepboard
