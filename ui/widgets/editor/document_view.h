#pragma once

#include "ui/document/workspace.h"
#include "ui/widgets/editor/figure_view.h"

class QBoxLayout;
class QSplitter;

namespace stepboard {

class InputPanel;

/// Everything on screen for one document, wired together.
class DocumentView : public QWidget {
public:
    DocumentView(SceneDocument& document, Workspace& workspace);

    SceneDocument& document() const { return document_; }
    FigureView& figure() const { return *figure_; }
    Tool& tool() const { return *tool_; }

    /// Leaves the tool, or else the field being typed in, or else the selection.
    void escape();
    void focusStep();
    void readSelection();
    virtual void focusInput();

protected:
    void resizeEvent(QResizeEvent* event) override;

    bool isPresented() const { return workspace_.presentation().document() == &document_; }
    /// Those at the sides have a fixed width.
    void addBars(QWidget* above, QWidget* left, QWidget* right, QWidget* belowFigure);
    /// Shows a bar of controls, in type for the back row while presenting.
    void showBar(QWidget* bar, bool shown) const;
    /// Those that there is room for.
    virtual PanelsShown panels() const;
    virtual void arrange();

private:
    QWidget* makeMiddle();
    void showTool();

    SceneDocument& document_;
    Workspace& workspace_;
    FigureView* figure_;
    InputPanel* input_;
    QWidget* timeline_;
    QSplitter* splitter_;
    QWidget* footer_;
    QBoxLayout* row_;
    QBoxLayout* middle_ = nullptr;
    QList<QWidget*> sides_;
    Tool* tool_ = nullptr;
    bool splitterMoved_ = false;
};

} // namespace stepboard
