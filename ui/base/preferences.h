#pragma once

#include <QSettings>
#include <QStringList>

namespace stepboard {

/// One setting that is remembered between runs, in `QSettings`. A key keeps its meaning in every release.
template <typename Value>
struct Preference {
    const char* key;
    Value defaultValue{};

    Value get() const { return QSettings().value(key, defaultValue).template value<Value>(); }

    /// Stores the value. A write waits for the disk, so only a change is written.
    void set(const Value& value) const {
        if (value != get()) {
            QSettings().setValue(key, value);
        }
    }
};

namespace preferences {
inline const Preference<QString> theme{"theme"};       ///< Empty for the system's.
inline const Preference<QString> language{"language"}; ///< Empty for the system's.
inline const Preference<bool> reducesMotion{"reduceMotion"};
inline const Preference<QByteArray> geometry{"geometry"};       ///< The main window's, from `saveGeometry`.
inline const Preference<bool> inputPanel{"panels/input", true}; ///< Whether it is shown.
inline const Preference<bool> sidePanel{"panels/side", true};   ///< Whether it is shown.
inline const Preference<QStringList> recentFiles{"recentFiles"};
inline const Preference<QString> lastFolder{"lastFolder"};
inline const Preference<QString> exportFolder{"exportFolder"};
/// Whether the user has agreed to run programs that can read their files, but cannot change them.
inline const Preference<bool> allowsReadingPrograms{"allowReadingPrograms"};
} // namespace preferences

/// Puts a file first in `recentFiles`, which keeps the latest ten, and makes its folder `lastFolder`.
void addRecentFile(const QString& path);

/// Returns the folder in which a file dialog starts: `lastFolder` if it exists, or else the home folder.
QString fileDialogFolder();

/// Returns the first that exists of the last export's folder, the user's Pictures folder and the home folder.
QString defaultExportFolder();

} // namespace stepboard
