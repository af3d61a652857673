#pragma once

#include "engine/core/progress.h"
#include "ui/base/outcome.h"

#include <QStringList>

#include <functional>

class QFileDevice;
class QIODevice;

namespace stepboard {

Failure cannotWrite(const QString& path, const QString& cause);

/// A file gives the cause of a short write only when it is asked to take the rest.
bool writeAll(QFileDevice& unbuffered, QByteArrayView bytes);

using Writer = std::function<Outcome<>(QIODevice&)>;

/// All or nothing: unless `write` succeeds and every byte reaches the disk, an existing file stays whole. A
/// link is followed, and the file keeps its permissions. Once `progress` is cancelled, writing fails and this
/// throws.
Outcome<> saveAtomically(const QString& path, const Writer& write, const Progress& progress = {});
Outcome<> saveAtomically(const QString& path, const QByteArray& bytes);

/// The same for many files: all are finished before the first takes its place.
Outcome<> saveTogether(const QStringList& paths, const std::function<Outcome<>(int index, QIODevice&)>& write,
                       const Progress& progress);

/// Refuses to write any of `outputs` that is one of `inputs`, also through a link.
Outcome<> checkNotAnInput(const QStringList& outputs, const QStringList& inputs);

/// Returns the words as a file's name, without the characters that some system forbids. Long words lose their
/// middle, since both ends may tell whose file it is.
QString safeFileName(QString words);

} // namespace stepboard
