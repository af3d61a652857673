#pragma once

#include "ui/base/text.h"
#include "ui/window/main_window.h"

namespace stepboard {

/// Fills the window's menu bar, and registers all its commands.
void buildMenus(MainWindow& window);

/// Adds a checkable command that starts this tool, or returns to Inspect if the tool is active already. The
/// condition of `menu` is ignored: the command needs a scene, and can start the tool only while the document
/// is ready.
void addToolCommand(Workspace& workspace, const MenuBuilder& menu, ToolKind kind, const QString& id,
                    const QString& text, const QKeySequence& key);

/// Adds the commands that start and control a presentation.
void addPresentCommands(MainWindow& window, const MenuBuilder& menu);

void fillFileMenu(MainWindow& window, const MenuBuilder& menu);
void fillEditMenu(MainWindow& window, const MenuBuilder& menu);
void fillViewMenu(MainWindow& window, const MenuBuilder& menu);
void fillPlaybackMenu(MainWindow& window, const MenuBuilder& menu);
void fillLessonMenu(MainWindow& window, const MenuBuilder& menu);
/// Fills the submenu for the slides of a lesson, which is also the context menu of their thumbnails.
void fillSlideMenu(MainWindow& window, const MenuBuilder& menu);
void fillProgramMenu(MainWindow& window, const MenuBuilder& menu);
void fillClassMenu(MainWindow& window, const MenuBuilder& menu);
void fillHelpMenu(MainWindow& window, const MenuBuilder& menu);

} // namespace stepboard
