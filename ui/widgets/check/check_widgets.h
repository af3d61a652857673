#pragma once

#include "ui/document/workspace.h"

#include <QTableView>

namespace stepboard {

/// The workspace's check, beside the tabs. Nothing runs until the user presses Check.
QWidget* makeCheckPanel(Workspace& workspace);

/// A window of its own for the workspace's class, hidden at first. A program that is opened goes to `parent`.
QWidget* makeClassWindow(Workspace& workspace, QWidget* parent);

/// A row for each program. A click on a heading sorts them.
QTableView* makeMarksTable(ClassRun& marking);

/// Returns whether the marks may go. It asks the user if some have not been saved.
bool mayDiscardMarks(QWidget* parent, const ClassRun& marking);

} // namespace stepboard
