#include "ui/base/preferences.h"
#include "ui/problems/problems.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/printing.h"
#include "ui/window/menus/menus.h"
#include "ui/window/pictures.h"

namespace stepboard {
namespace {

void addSources(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    menu.add("new", Text::tr("&New"), QKeySequence::keyBindings(QKeySequence::New), [&] {
        workspace.addText(Text::tr("Untitled"), {});
        window.view()->focusInput();
    });
    menu.add("open", Text::tr("&Open…"), QKeySequence::keyBindings(QKeySequence::Open),
             [&] { window.files().openByDialog(); });
    menu.add("open-folder", Text::tr("Open a &Folder…"), {}, [&] { window.files().openFolderByDialog(); });
    menu.addDynamicMenu("recent", Text::tr("Open &Recent"), [&](QMenu& recent) {
        for (const QString& path : preferences::recentFiles.get()) {
            addChoice(recent, displayPath(path), {}, [&workspace, path] { workspace.open(path); });
        }
        if (!recent.isEmpty()) {
            recent.addSeparator();
            addChoice(recent, Text::tr("Clear Recent Files"), {}, [] { preferences::recentFiles.set({}); });
        }
    });
    QMenu* examples = menu.addQtMenu("examples", Text::tr("E&xamples"));
    for (const ProblemUi* problem : problemUis()) {
        QMenu* ofProblem = named(examples->addMenu(problem->name()), problem->id() + "/examples");
        for (const Option& example : problem->examples()) {
            addChoice(*ofProblem, example.label, {},
                      [&workspace, problem, example] { workspace.openExample(*problem, example); });
        }
    }
    menu.add("generate", Text::tr("&Generate…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
             [&] { showGenerateDialog(&window, workspace); });
}

} // namespace

void fillFileMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    FileActions& files = window.files();
    const MenuBuilder open = menu.enabledWhen([&] { return workspace.current(); });
    const MenuBuilder loaded =
        menu.enabledWhen([&] { return workspace.current() && !workspace.current()->isLoading(); });
    const MenuBuilder drawn = menu.enabledWhen([&] { return workspace.hasPage(); });

    addSources(window, menu);
    menu.addSeparator();
    loaded.add("save", Text::tr("&Save"), QKeySequence::keyBindings(QKeySequence::Save),
               [&] { files.save(*workspace.current()); });
    loaded.add("save-as", Text::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [&] { files.saveAs(*workspace.current()); });
    menu.addSeparator();
    drawn.add("export", Text::tr("&Export…"), {Qt::CTRL | Qt::Key_E}, [&] { exportByDialog(window); });
    if (canPrint()) {
        // While presenting, the same key is the pen's.
        menu.enabledWhen([&] { return workspace.marks() || (workspace.hasPage() && !window.isPresenting()); })
            .add("print", Text::tr("Prin&t…"), {Qt::CTRL | Qt::Key_P}, [&] {
                if (workspace.marks()) {
                    window.commands().find("print-feedback")->trigger();
                } else {
                    printByDialog(window);
                }
            });
    }
    drawn.add("quick-export", Text::tr("Quick Save &Picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
              [&] { savePicture(window); });
    menu.add("capture", Text::tr("&Window Screenshot"), {Qt::Key_F12}, [&] { saveScreenshot(window); });
    menu.addSeparator();
    open.add("close", Text::tr("&Close"), {Qt::CTRL | Qt::Key_W}, [&] { files.close(workspace.current()); });
    menu.enabledWhen([&] { return !workspace.documents().isEmpty(); })
        .add("close-all", Text::tr("Close A&ll"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W},
             [&] { files.closeAll(); });
    menu.add("quit", Text::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&] { window.close(); });
}

} // namespace stepboard
