#include "ui/problems/problems.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/window/menus/menus.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace stepboard {

void fillHelpMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    menu.add("manual", Text::tr("&Manual"), {Qt::Key_F1}, [&] { showManual(&window); });
    const MenuBuilder onProblem =
        menu.enabledWhen([&] { return workspace.sceneDocument() && workspace.sceneDocument()->problem(); });
    onProblem.add("rules", Text::tr("&Rules of This Problem"), {Qt::CTRL | Qt::Key_R}, [&] {
        if (window.isPresenting()) {
            workspace.presentation().toggle(Presentation::Overlay::Rules);
        } else {
            showRules(&window, *workspace.sceneDocument()->problem());
        }
    });
    QMenu* all = menu.addQtMenu({}, Text::tr("Rules by Pr&oblem"));
    for (const ProblemUi* problem : problemUis()) {
        addChoice(*all, problem->name(), {}, [&window, problem] { showRules(&window, *problem); });
    }
    menu.addSeparator();
    menu.add("about", Text::tr("&About Stepboard"), {}, [&] {
        QMessageBox::about(&window, "Stepboard",
                           fill(Text::tr("Stepboard %1, with Qt %2.\n\nA visualizer for olympiad "
                                         "problems. The Korean translation is model-written."),
                                QCoreApplication::applicationVersion(), QString(qVersion())));
    });
}

} // namespace stepboard
