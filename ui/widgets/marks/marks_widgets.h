#pragma once

#include "ui/document/workspace.h"
#include "ui/marks/review.h"

#include <QTableView>

// The widgets of a class's tab.
namespace stepboard {

/// Makes the whole tab: the table, what to teach again, and the selected student.
QWidget* makeMarksView(MarksDocument& document, Workspace& workspace);

/// Makes the table, with a row for each student. A click on a column's heading sorts the rows.
QTableView* makeMarksTable(MarksDocument& document);
/// Makes the panel with the selected student's result, picture, score and comment.
QWidget* makeStudentPanel(MarksDocument& document, Workspace& workspace);
/// Returns a bar chart of the first five topics, which must be sorted with the most common first.
FigurePtr topicsBarChart(std::vector<CommonTopic> topics);

/// Adds the commands that say whose the selected row is, for as long as the menu is open.
void fillStudentMenu(QMenu& menu, MarksDocument& document, QWidget* dialogParent);
/// Opens the selected student's counted program in a tab, and shows or records its run.
void watchSelectedStudent(QWidget* parent, MarksDocument& document, Workspace& workspace);
/// Opens the dialog in which the class list is pasted or opened, and returns at once.
void showClassListDialog(QWidget* parent, MarksDocument& document);

} // namespace stepboard
