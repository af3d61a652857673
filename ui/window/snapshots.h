#pragma once

#include <QString>

// Pictures of what is on screen now, with no dialog.
namespace stepboard {

class MainWindow;
class Tab;

void copyPicture(MainWindow& window);
/// Under a new name, in `exportFolder`.
void savePicture(MainWindow& window);
void captureWindow(MainWindow& window);

/// Where pictures last went, or else the user's folder for them.
QString exportFolder();
void rememberExportFolder(const QString& file);
/// The tab's name without an ending.
QString stemOf(const Tab& tab);

} // namespace stepboard
