#pragma once

#include "ui/base/text.h"
#include "ui/window/main_window.h"

namespace stepboard {

/// Fills the window's menu bar, and registers all its commands.
void buildMenus(MainWindow& window);

/// Adds a command that turns a tool on or off.
void addToolCommand(Workspace& workspace, const Menu& menu, ToolKind kind, const QString& id,
                    const QString& text, const QKeySequence& key);

/// Adds the commands that start and control a presentation.
void addPresenting(MainWindow& window, const Menu& menu);

void fillFileMenu(MainWindow& window, const Menu& menu);
void fillEditMenu(MainWindow& window, const Menu& menu);
void fillViewMenu(MainWindow& window, const Menu& menu);
void fillPlaybackMenu(MainWindow& window, const Menu& menu);
void fillLessonMenu(MainWindow& window, const Menu& menu);
void fillHelpMenu(MainWindow& window, const Menu& menu);

} // namespace stepboard
