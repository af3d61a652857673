#pragma once

namespace stepboard {

class MainWindow;

/// For the current tab, as it is now.
void showExportDialog(MainWindow& window);

} // namespace stepboard
