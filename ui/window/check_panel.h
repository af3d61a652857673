#pragma once

#include <QString>

namespace stepboard {

class MainWindow;

/// There is one at a time, beside the tabs. Nothing runs until the user presses Check.
void showCheckPanel(MainWindow& window, const QString& source = {});

} // namespace stepboard
