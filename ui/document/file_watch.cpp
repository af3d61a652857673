#include "ui/document/file_watch.h"

#include <QFileInfo>

namespace stepboard {

FileWatch::FileWatch() {
    delay_.setSingleShot(true);
    delay_.setInterval(120);
    connect(&delay_, &QTimer::timeout, this, &FileWatch::check);
}

void FileWatch::watch(const QString& path) {
    path_ = path;
    known_ = timeAndSize();
    if (path.isEmpty()) {
        watcher_.reset();
        delay_.stop();
        return;
    }
    watcher_ = std::make_unique<QFileSystemWatcher>(QStringList{path, QFileInfo(path).absolutePath()});
    connect(watcher_.get(), &QFileSystemWatcher::fileChanged, this, [this] {
        known_ = {{}, -1};
        delay_.start();
    });
    // The timer is not restarted, or a busy folder would delay the check for ever.
    connect(watcher_.get(), &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    });
}

void FileWatch::check() {
    if (QFileInfo(path_).isFile() && !watcher_->files().contains(path_)) {
        watcher_->addPath(path_);
    }
    if (std::exchange(known_, timeAndSize()) != timeAndSize()) {
        Q_EMIT fileChanged();
    }
}

std::pair<QDateTime, qint64> FileWatch::timeAndSize() const {
    const QFileInfo info(path_);
    return {info.lastModified(), info.size()};
}

} // namespace stepboard
