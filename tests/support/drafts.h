#pragma once

#include "tests/support/workers.h"
#include "ui/document/workspace.h"

#include <QStandardPaths>

namespace stepboard::testing {

inline QDir draftFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts";
}

/// Writes the drafts that are waiting for their delay, and copies all drafts as a killed run would leave
/// them.
inline void leaveOrphans(Workspace& workspace) {
    workspace.autosave().flush();
    settle();
    const QDir drafts = draftFolder();
    for (const QString& name : drafts.entryList({"*.draft"})) {
        QFile::copy(drafts.filePath(name), drafts.filePath("dead." + name.section('.', 1)));
    }
}

/// Restores into `next` the drafts that `workspace` would leave if it were killed.
inline void restoreAfterKill(Workspace& workspace, Workspace& next) {
    leaveOrphans(workspace);
    for (const Draft& draft : next.autosave().orphans()) {
        next.restore(draft);
        settle();
    }
}

} // namespace stepboard::testing
