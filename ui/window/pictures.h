#pragma once

// The commands that make a picture of what is on screen now.

namespace stepboard {

class MainWindow;

/// Pauses playback, and opens the Export dialog for the current document.
void exportByDialog(MainWindow& window);
/// Copies the current page to the clipboard as an image.
void copyPicture(MainWindow& window);
/// Saves the current page as a PNG without asking, under an unused name in the last export folder.
void savePicture(MainWindow& window);
/// Saves a screenshot of the window in the same way. If the audience has a window, it captures that one.
void saveScreenshot(MainWindow& window);

} // namespace stepboard
