#include "ui/window/menus.h"

#include "ui/controls/widgets.h"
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

void buildToolbar(MainWindow& window, QBoxLayout& row) {
    const auto addAction = [&](const QString& id, const QString& words) {
        QAction* action = window.commands().find(id);
        action->setIconText(words);
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? words : fill("%1 (%2)", words, keys));
        QToolButton* button = textButton(id + "-button", words);
        button->setDefaultAction(action);
        row.addWidget(button);
    };
    const auto addMenu = [&](const QString& id, const QString& words) {
        QToolButton* button = textButton(id + "-button", words);
        button->setMenu(window.menuBar()->findChild<QMenu*>(id));
        button->setPopupMode(QToolButton::InstantPopup);
        row.addWidget(button);
    };
    addAction("open", Text::tr("Open"));
    addMenu("examples", Text::tr("Examples"));
    addAction("generate", Text::tr("Generate"));
    addAction("export", Text::tr("Export"));
    row.addSpacing(10);
    addMenu("layers", Text::tr("Layers"));
    addAction("edit-tool", Text::tr("Edit"));
    addAction("predict-tool", Text::tr("Predict"));
    addAction("play-tool", Text::tr("Play", "the game"));
    addAction("present", Text::tr("Present"));
}

} // namespace stepboard
