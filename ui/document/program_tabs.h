#pragma once

#include "ui/document/workspace.h"

// Opens a program's tab from other things than its file, and other tabs from a program's.
namespace stepboard {

/// Adds a program that only reads the problem's input, in the language with this extension. With no problem,
/// it is empty.
void openStarter(Workspace& workspace, const ProblemUi* problem, const QString& extension);
/// Returns the comment that marks where a starter is to be continued.
QString starterPrompt();

/// Replaces an input's tab, whose text is a program, with a program's tab.
void reopenAsProgram(Workspace& workspace, SceneDocument& document);

/// Opens a copy of a student's counted program, which must exist, on its failing input. It shows the run that
/// the marks hold, if they hold one, and runs nothing.
ProgramDocument& openStudentProgram(Workspace& workspace, const Marks& marks, const Student& student);

/// Opens a program's input, which must be valid, in a tab of its own. If the last check failed on it, the
/// picture shows what that check found.
void openProgramInput(Workspace& workspace, const ProgramDocument& program);

} // namespace stepboard
