#include "ui/document/program_tabs.h"
#include "ui/export/formats.h"
#include "ui/problems/problems.h"
#include "ui/widgets/check/confinement_question.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/program/program_view.h"
#include "ui/window/menus/menus.h"
#include "ui/window/pictures.h"

namespace stepboard {
namespace {

/// Calls `start` on the current program, once it is settled whether that runs in a sandbox.
void startIfAllowed(MainWindow& window, void (ProgramDocument::*start)()) {
    const QPointer program(window.workspace().program());
    if (const std::optional<CheckForm> form = confirmIfNoSandbox(&window, program->form()); form && program) {
        program->setForm(*form);
        (program->*start)();
    }
}

void addStarters(Workspace& workspace, QMenu* menu, const ProblemUi* problem) {
    std::vector<Option> languages = codeLanguages();
    std::ranges::stable_partition(languages, [](const Option& language) { return language.id == "py"; });
    languages.push_back({"c", "C"});
    for (const Option& language : languages) {
        addChoice(*menu, language.label, {},
                  [&workspace, problem, language] { openStarter(workspace, problem, language.id); });
    }
}

} // namespace

void fillProgramMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    const auto program = [&] {
        return workspace.program() && !workspace.program()->isLoading() ? workspace.program() : nullptr;
    };
    const auto hasProblem = [=] { return program() && program()->form().problem; };
    QMenu* starters = menu.addQtMenu("solve", Text::tr("&Solve It Yourself"));
    for (const ProblemUi* problem : problemUis()) {
        addStarters(workspace, named(starters->addMenu(problem->name()), problem->id() + "/solve"), problem);
    }
    addStarters(workspace, starters->addMenu(Text::tr("No problem")), nullptr);
    menu.add("open-program", Text::tr("&Open a Program…"), {}, [&] { window.files().openProgramByDialog(); });
    menu.addSeparator();
    menu.enabledWhen(program).add("run-program", Text::tr("&Run on This Input"),
                                  {Qt::Key_F5, Qt::CTRL | Qt::Key_Return},
                                  [&] { startIfAllowed(window, &ProgramDocument::run); });
    menu.enabledWhen([=] { return !program() || hasProblem(); })
        .add("check-program", Text::tr("&Check"), {Qt::CTRL | Qt::Key_K}, [&, program] {
            if (program()) {
                startIfAllowed(window, &ProgramDocument::check);
            } else if (workspace.marks()) {
                window.commands().find("check-class")->trigger();
            } else {
                window.files().openProgramByDialog();
            }
        });
    const auto showsStatement = [=] { return program()->showsStatement(); };
    menu.enabledWhen(hasProblem)
        .add(
            "statement", Text::tr("The &Problem"), {},
            [=] { program()->setShowsStatement(!showsStatement()); }, showsStatement);
    menu.enabledWhen(program).add("find", Text::tr("&Find in the Source"), {Qt::CTRL | Qt::Key_F},
                                  [&] { window.programView()->startFinding(); });
    const MenuBuilder exports =
        menu.enabledWhen([&] { return workspace.program() && workspace.player()->isEnabled(); })
            .addMenu("export-run", Text::tr("E&xport the Run"));
    exports.add("export-run-picture", Text::tr("This Step as a Picture…"), {},
                [&] { exportRun(window, "png"); });
    if (formatOf("run.gif")) {
        exports.add("export-run-animation", Text::tr("The Whole Run as a GIF…"), {},
                    [&] { exportRun(window, "gif"); });
    }
}

} // namespace stepboard
