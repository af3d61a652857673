#pragma once

// The commands that make a picture of what is on screen now.

#include <QString>

namespace stepboard {

class MainWindow;

/// Shows the Export dialog for the current page. `purpose` is the kind of export that is selected at first,
/// such as "picture" or "slides" (see export_purposes.cpp). If it is empty, one is chosen to suit the page.
void exportByDialog(MainWindow& window, const QString& purpose = {});
/// Shows the same dialog as a preview for printing.
void printByDialog(MainWindow& window);
/// Asks for a file with this extension, and exports the current program's run to it: the whole run to a GIF,
/// and the current step to any other format.
void exportRun(MainWindow& window, const QString& extension);
/// Copies the current page to the clipboard as an image.
void copyPicture(MainWindow& window);
/// Saves the current page as a PNG without asking, under an unused name in the last export folder.
void savePicture(MainWindow& window);
/// Saves a screenshot of the window in the same way. If the audience has a window, it captures that one.
void saveScreenshot(MainWindow& window);

} // namespace stepboard
