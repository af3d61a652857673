#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace stepboard {

class SourceEditor;

/// The view of a program: its source and result on the left, and its run or the problem on the right.
class ProgramView : public QWidget {
public:
    ProgramView(ProgramDocument& program, Workspace& workspace);

    /// Shows the field for finding text in the source, and gives it the keyboard.
    void startFinding();
    /// Hides that field. If it was hidden, the keyboard moves between the source and the run.
    void escape();
    /// Shows the run on the whole screen, until Escape is pressed.
    void present();

private:
    QWidget* makeFindBar();
    void refresh();

    ProgramDocument& program_;
    SourceEditor* editor_;
    QLineEdit* findField_;
    QWidget* findBar_;
    QWidget* statement_;
    QWidget* replay_;
    QComboBox* readings_;
    QWidget* readingsRow_;
    QWidget* footer_;
};

} // namespace stepboard
