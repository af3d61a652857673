#include "engine/check/shrink.h"
#include "ui/problems/problems.h"
#include "ui/widgets/lesson/lesson_view.h"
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

/// Lists the lessons to which the current view can be added. The one that Ctrl+D adds to is checked.
void fillLessonsForAdding(QMenu& menu, Workspace& workspace) {
    const auto addTo = [&workspace](LessonDocument& lesson) {
        workspace.setLessonForAdding(lesson);
        workspace.addSlideOf(*workspace.sceneDocument());
    };
    for (LessonDocument* lesson : workspace.documentsOfType<LessonDocument>()) {
        addChoice(menu, lesson->title(), lesson == workspace.lessonForAdding(), [=] { addTo(*lesson); });
    }
    addChoice(menu, Text::tr("A New Lesson"), !workspace.lessonForAdding(),
              [addTo, &workspace] { addTo(workspace.addLesson({}, false)); });
}

} // namespace

void fillLessonMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    addPresentCommands(window, menu);
    menu.addSeparator();
    addToolCommand(workspace, menu, ToolKind::Quiz, "predict-tool", Text::tr("&Quiz"), Qt::CTRL | Qt::Key_2);
    addToolCommand(workspace, menu, ToolKind::Play, "play-tool", Text::tr("Play the &Game"),
                   Qt::CTRL | Qt::Key_3);
    addToolCommand(workspace, menu, ToolKind::Challenge, "challenge-tool", Text::tr("&Break It"),
                   Qt::CTRL | Qt::Key_4);
    menu.addSeparator();
    const MenuBuilder solved = menu.enabledWhen([&] { return workspace.scene(); });
    // The tool row names the lesson in this command's text.
    solved.add("add-slide", {}, {Qt::CTRL | Qt::Key_D},
               [&] { workspace.addSlideOf(*workspace.sceneDocument()); });
    solved.addDynamicMenu("add-slide-to", Text::tr("Add This View &To"),
                          [&](QMenu& live) { fillLessonsForAdding(live, workspace); });
    menu.add("new-lesson", Text::tr("New &Lesson"), {}, [&] {
        workspace.addLesson({{}, {Slide{.isCover = true}}});
        window.lessonView()->editTitle();
    });
    fillSlideMenu(window, menu.addMenu("slide-commands", Text::tr("&Slides")));
    QMenu* shipped = menu.addQtMenu({}, Text::tr("&Ready-Made Lessons"));
    menu.addSeparator();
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
