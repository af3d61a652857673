#include "ui/window/menus.h"

#include "ui/text/text.h"
#include "ui/window/main_window.h"

#include <QMenuBar>

namespace stepboard {

void buildMenus(MainWindow& window) {
    QMenuBar* bar = window.menuBar();
    fillFileMenu(window, bar->addMenu(Text::tr("&File")));
    fillEditMenu(window, bar->addMenu(Text::tr("&Edit")));
    fillViewMenu(window, bar->addMenu(Text::tr("&View")));
    fillPlaybackMenu(window, bar->addMenu(Text::tr("&Playback")));
    fillLessonMenu(window, bar->addMenu(Text::tr("&Lesson")));
    fillHelpMenu(window, bar->addMenu(Text::tr("&Help")));
}

} // namespace stepboard
