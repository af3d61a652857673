#include "ui/base/preferences.h"

#include <QDir>
#include <QStandardPaths>

namespace stepboard {
namespace {

QString firstThatExists(const QStringList& folders) {
    const auto found =
        std::ranges::find_if(folders, [](const QString& path) { return QFileInfo(path).isDir(); });
    return found == folders.end() ? QDir::homePath() : *found;
}

} // namespace

void addRecentFile(const QString& path) {
    constexpr int maxRecent = 10;
    QStringList recent = preferences::recentFiles.get();
    recent.removeAll(path);
    recent.prepend(path);
    preferences::recentFiles.set(recent.mid(0, maxRecent));
    preferences::lastFolder.set(QFileInfo(path).absolutePath());
}

QString fileDialogFolder() {
    return firstThatExists({preferences::lastFolder.get()});
}

QString defaultExportFolder() {
    return firstThatExists({preferences::exportFolder.get(),
                            QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)});
}

} // namespace stepboard
