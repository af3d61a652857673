#pragma once

#include "engine/core/progress.h"
#include "ui/base/outcome.h"

#include <QStringList>

#include <functional>

class QFileDevice;
class QIODevice;

namespace stepboard {

/// Returns the failure "PATH: cannot be written: CAUSE".
Failure writeError(const QString& path, const QString& cause);

/// Writes all the bytes to a file that was opened as `Unbuffered`, and returns false on an error, whose cause
/// is then in the file's `errorString`. It goes on after a partial write, since only the next write reports
/// the cause.
bool writeAll(QFileDevice& unbuffered, QByteArrayView bytes);

/// A function that writes a file's content to the device that it is given. The device is open and cannot
/// seek. It hides disk errors from the function, and `saveAtomically` reports them afterwards.
using Writer = std::function<Outcome<>(QIODevice&)>;

/// Writes a file completely or not at all: unless `write` succeeds and every byte reaches the disk, an
/// existing file is unchanged. A link is followed, and the file keeps its permissions. Once `progress` is
/// cancelled, writing fails and this throws `Cancelled`.
Outcome<> saveAtomically(const QString& path, const Writer& write, const Progress& progress = {});
Outcome<> saveAtomically(const QString& path, const QByteArray& bytes);

/// Saves several files as `saveAtomically` does: all are written in full before the first replaces its
/// target. If replacing one then fails, those before it stay replaced. `write` is called with each index into
/// `paths`.
Outcome<> saveAllAtomically(const QStringList& paths,
                            const std::function<Outcome<>(int index, QIODevice&)>& write,
                            const Progress& progress);

/// Fails if any of `outputs` is the same file as one of `inputs`, also through a link.
Outcome<> checkNotAnInput(const QStringList& outputs, const QStringList& inputs);

/// Returns a text as a file name, with spaces in place of the characters that some system forbids. A text of
/// over 200 bytes loses its middle, since either end may tell whose file it is.
QString safeFileName(QString name);

} // namespace stepboard
