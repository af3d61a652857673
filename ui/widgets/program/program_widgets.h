#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

// The parts of a `ProgramView`.
namespace stepboard {

/// Makes the panel with the input, the right answer, the output and the report.
QWidget* makeResultPanel(ProgramDocument& program, Workspace& workspace);
/// Makes the page with the problem's statement, a sample and the hints. It shows nothing of the solution.
QWidget* makeStatementPage(ProgramDocument& program);
/// Makes the widget that draws the replay. With `isPresented` it has the source too, and takes a clicker's
/// keys.
QWidget* makeReplayPane(ProgramDocument& program, bool isPresented);
/// Makes the replay's timeline.
QWidget* makeReplayTimeline(ReplayCursor& cursor);

} // namespace stepboard
