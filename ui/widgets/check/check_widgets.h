#pragma once

#include "ui/document/workspace.h"

#include <QTableView>

namespace stepboard {

/// Makes the separate window for grading a class, hidden at first. A program that is opened from it is shown
/// in `parent`.
QWidget* makeClassWindow(Workspace& workspace, QWidget* parent);

/// Makes the table of marks, with a row for each program. A click on a column header sorts the rows.
QTableView* makeMarksTable(ClassRun& grading);

/// Returns whether the marks may be discarded. It asks the user if some have not been saved.
bool mayDiscardMarks(QWidget* parent, const ClassRun& grading);

} // namespace stepboard
