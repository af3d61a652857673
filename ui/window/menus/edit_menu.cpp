#include "ui/problems/problems.h"
#include "ui/widgets/editor/view_parts.h"
#include "ui/widgets/lesson/lesson_view.h"
#include "ui/widgets/lesson/slide_clipboard.h"
#include "ui/widgets/program/program_view.h"
#include "ui/window/menus/menus.h"
#include "ui/window/pictures.h"

#include <QApplication>
#include <QClipboard>

namespace stepboard {
namespace {

/// Adds Undo and Redo. While a pen or the eraser is in use, Undo acts on the ink.
void addHistory(Workspace& workspace, const MenuBuilder& menu) {
    const auto inks = [&] { return workspace.presentation().switches().usesInk(); };
    const auto undo = [&, inks] {
        if (inks()) {
            workspace.sceneDocument()->undoInk();
        } else {
            workspace.current()->history().undo();
        }
    };
    menu.enabledWhen(
            [&, inks] { return inks() || (workspace.current() && workspace.current()->history().canUndo()); })
        .add("undo", Text::tr("&Undo"), QKeySequence::keyBindings(QKeySequence::Undo), undo);
    menu.enabledWhen([&] { return workspace.current() && workspace.current()->history().canRedo(); })
        .add("redo", Text::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
             [&] { workspace.current()->history().redo(); });
}

void paste(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (clipboardHoldsSlide()) {
        pasteSlide(workspace.lesson() ? *workspace.lesson() : workspace.addLesson({}));
    } else if (!data || !window.takeData(*data)) {
        window.showToast(Text::tr("The clipboard has no text or file."));
    }
}

void escape(MainWindow& window) {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    } else if (window.isPresenting()) {
        window.workspace().presentation().escape();
    } else if (window.programView()) {
        window.programView()->escape();
    } else if (window.view()) {
        window.view()->escape();
    }
}

void fillProblems(QMenu& menu, SceneDocument& document) {
    if (!document.needsSingleCase()) {
        addChoice(menu, Text::tr("Detect the problem"), !document.solver().chosenProblem(),
                  [&document] { document.chooseProblem(nullptr); });
    }
    for (const ProblemUi* problem : problemUis()) {
        addChoice(menu, problem->name(), document.solver().chosenProblem() == &problem->engine(),
                  [&document, problem] { document.chooseProblem(&problem->engine()); });
    }
}

} // namespace

void fillEditMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    const auto hasText = [&] { return workspace.sceneDocument() && workspace.sceneDocument()->hasText(); };

    addHistory(workspace, menu);
    menu.addSeparator();
    menu.enabledWhen([&] { return workspace.hasPage(); })
        .add("copy-image", Text::tr("&Copy Image"), {Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::SHIFT | Qt::Key_C},
             [&] { copyPicture(window); });
    menu.enabledWhen([&] { return workspace.scene(); })
        .add("copy-program", Text::tr("Copy the Pro&gram"), {},
             [&] { copyProgram(*workspace.sceneDocument()); });
    menu.add("paste", Text::tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste),
             [&] { paste(window); });
    menu.addSeparator();
    const MenuBuilder atDesk =
        menu.enabledWhen([&] { return workspace.sceneDocument() && !window.isPresenting(); });
    atDesk.add("edit-text", Text::tr("Edit the &Text"), {Qt::Key_F2}, [&] {
        if (workspace.lesson() && !workspace.lesson()->hasText()) {
            window.lessonView()->editTitle();
        } else {
            window.view()->focusInput();
        }
    });
    addToolCommand(workspace, menu, ToolKind::Edit, "edit-tool", Text::tr("&Edit on the Picture"),
                   Qt::CTRL | Qt::Key_1);
    menu.enabledWhen([&] { return workspace.current(); })
        .add("escape", Text::tr("Exit Too&l or Presentation"), {Qt::Key_Escape}, [&] { escape(window); });
    menu.addSeparator();
    menu.enabledWhen([&, hasText] { return hasText() && !window.isPresenting(); })
        .add("read-selection", Text::tr("Read the &Selection"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
             [&] { window.view()->openSelectedText(); });
    menu.enabledWhen([&, hasText] { return hasText() && !workspace.sceneDocument()->view().concealed; })
        .addDynamicMenu("read-as", Text::tr("Read &As"),
                        [&](QMenu& live) { fillProblems(live, *workspace.sceneDocument()); });
    const auto addCaseStep = [&](const QString& id, const QString& text, Qt::Key key, int direction) {
        const auto target = [&workspace, direction] {
            return workspace.sceneDocument()->solver().caseIndex() + direction;
        };
        const auto exists = [&workspace, target] {
            const auto parsed =
                workspace.sceneDocument() ? workspace.sceneDocument()->solver().parsed() : nullptr;
            return parsed && target() >= 0 && target() < countOf(parsed->cases);
        };
        menu.enabledWhen(exists).add(id, text, {Qt::ALT | key},
                                     [&, target] { workspace.sceneDocument()->chooseCase(target()); });
    };
    addCaseStep("previous-case", Text::tr("Pre&vious Case"), Qt::Key_Up, -1);
    addCaseStep("next-case", Text::tr("&Next Case"), Qt::Key_Down, 1);
}

} // namespace stepboard
