#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace stepboard {

/// Signals when a file has been written or removed. Unlike a plain `QFileSystemWatcher`, it keeps working
/// when an editor saves by renaming another file over it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Starts to watch this file for changes from its current state. With an empty path it watches nothing.
    void watch(const QString& path);

Q_SIGNALS:
    /// Emitted about 120 ms after the file was last written or removed. The program's own writes count too,
    /// and the content may be the same as before.
    void fileChanged();

private:
    void check();
    std::pair<QDateTime, qint64> timeAndSize() const;

    QString path_;
    std::pair<QDateTime, qint64> known_;
    std::unique_ptr<QFileSystemWatcher> watcher_;
    QTimer delay_;
};

} // namespace stepboard
