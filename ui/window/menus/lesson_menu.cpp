#include "engine/check/shrink.h"
#include "ui/problems/problems.h"
#include "ui/widgets/lesson/slide_clipboard.h"
#include "ui/window/menus/menus.h"

namespace stepboard {
namespace {

/// Opens a common mistake in a new tab, on its smallest example.
void openMistake(Workspace& workspace, const ProblemUi& problem, const KnownMistake& mistake) {
    const Problem& engine = problem.engine();
    workspace.addInput(
        problem.mistakeText(mistake.id).name, engine,
        [&engine, mistake] { return exampleOfMistake(engine, mistake); },
        problem.settingsForMistake(mistake.id));
}

void fillSlides(Workspace& workspace, const MenuBuilder& menu) {
    const auto lesson = [&] { return workspace.lesson(); };
    const MenuBuilder inLesson = menu.enabledWhen(lesson);
    const MenuBuilder onSlide = menu.enabledWhen([lesson] { return lesson() && lesson()->slide(); });
    const auto isEditing = [lesson] { return lesson()->isEditing(); };
    inLesson.add(
        "slide-editor", Text::tr("Edit slides"), {}, [=] { lesson()->setEditing(!isEditing()); }, isEditing);
    inLesson.add("slide-new", Text::tr("New Text Slide"), {Qt::CTRL | Qt::Key_M}, [lesson] {
        lesson()->addSlides({Slide{}});
        lesson()->setEditing(true);
    });
    onSlide.add("slide-duplicate", Text::tr("Duplicate"), {}, [lesson] { lesson()->duplicateSlide(); });
    onSlide.add("slide-copy", Text::tr("Copy"), {}, [lesson] { copySlide(*lesson()); });
    inLesson.add("slide-paste", Text::tr("Paste"), {}, [lesson] { pasteSlide(*lesson()); });
    onSlide.add("slide-earlier", Text::tr("Move Up"), {}, [lesson] { lesson()->moveSlide(-1); });
    onSlide.add("slide-later", Text::tr("Move Down"), {}, [lesson] { lesson()->moveSlide(1); });
    onSlide.add("slide-remove", Text::tr("Delete"), {}, [lesson] { lesson()->deleteSlide(); });
}

} // namespace

void fillLessonMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    addPresentCommands(window, menu);
    menu.addSeparator();
    addToolCommand(workspace, menu, ToolKind::Quiz, "predict-tool", Text::tr("&Quiz"), Qt::CTRL | Qt::Key_2);
    addToolCommand(workspace, menu, ToolKind::Play, "play-tool", Text::tr("Play the &Game"),
                   Qt::CTRL | Qt::Key_3);
    menu.addSeparator();
    menu.enabledWhen([&] { return workspace.scene(); })
        .add("add-slide", Text::tr("&Add This View to the Lesson"), {Qt::CTRL | Qt::Key_D},
             [&] { workspace.addSlideOf(*workspace.sceneDocument()); });
    menu.add("new-lesson", Text::tr("New &Lesson"), {}, [&] { workspace.addLesson({}); });
    fillSlides(workspace, menu.addMenu({}, Text::tr("&Slides")));
    QMenu* shipped = menu.addQtMenu({}, Text::tr("&Ready-Made Lessons"));
    menu.addSeparator();
    menu.add("check-program", Text::tr("&Check a Program…"), {Qt::CTRL | Qt::Key_K},
             [&] { window.showCheckPanel(); });
    menu.add("mark-class", Text::tr("Grad&e a Class…"), {}, [&] { window.files().openFolderByDialog(true); });
    menu.enabledWhen([&] { return workspace.grading().isOpen(); })
        .add("show-class", Text::tr("Back to Class Scores"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K},
             [&] { window.showClassWindow(); });
    QMenu* mistakes = menu.addQtMenu("mistakes", Text::tr("Common &Mistakes"));
    for (const ProblemUi* problem : problemUis()) {
        addChoice(*shipped, problem->name(), {}, [&, problem] { workspace.openShippedLesson(*problem); });
        QMenu* ofProblem = mistakes->addMenu(problem->name());
        for (const KnownMistake& mistake : problem->engine().checking().mistakes({})) {
            addChoice(*ofProblem, problem->mistakeText(mistake.id).name, {},
                      [&workspace, problem, mistake] { openMistake(workspace, *problem, mistake); });
        }
    }
}

} // namespace stepboard
