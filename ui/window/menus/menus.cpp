#include "ui/window/menus/menus.h"

#include <QMenuBar>

namespace stepboard {

void buildMenus(MainWindow& window) {
    const auto menu = [&](const QString& text) {
        return MenuBuilder(window.commands(), window.menuBar()->addMenu(text));
    };
    fillFileMenu(window, menu(Text::tr("&File")));
    fillEditMenu(window, menu(Text::tr("&Edit")));
    fillViewMenu(window, menu(Text::tr("&View")));
    fillPlaybackMenu(window, menu(Text::tr("&Playback")));
    fillLessonMenu(window, menu(Text::tr("&Lesson")));
    fillProgramMenu(window, menu(Text::tr("P&rogram")));
    fillClassMenu(window, menu(Text::tr("&Class")));
    fillHelpMenu(window, menu(Text::tr("&Help")));
}

void addToolCommand(Workspace& workspace, const MenuBuilder& menu, ToolKind kind, const QString& id,
                    const QString& text, const QKeySequence& key) {
    const auto isActive = [&workspace, kind] { return workspace.viewer()->activity().tool() == kind; };
    const auto toggle = [=, &workspace] {
        workspace.viewer()->start({isActive() ? ToolKind::Inspect : kind});
    };
    menu.enabledWhen([=, &workspace] {
            return workspace.scene() && (isActive() || workspace.sceneDocument()->isReady());
        })
        .add(id, text, {key}, toggle, isActive);
}

} // namespace stepboard
