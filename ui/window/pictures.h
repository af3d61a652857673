#pragma once

// The commands that make a picture of what is on screen now.

namespace stepboard {

class MainWindow;

void exportByDialog(MainWindow& window);
void copyPicture(MainWindow& window);
/// Under a new name, in the folder last exported to.
void savePicture(MainWindow& window);
void captureWindow(MainWindow& window);

} // namespace stepboard
