#pragma once

#include "ui/document/workspace.h"
#include "ui/widgets/editor/figure_view.h"

class QBoxLayout;
class QSplitter;

namespace stepboard {

class InputPanel;

/// The widget for one document. It lays out and connects the input panel, the figure, the active tool, the
/// side panel and the timeline.
class DocumentView : public QWidget {
public:
    DocumentView(SceneDocument& document, Workspace& workspace);

    SceneDocument& document() const { return document_; }
    FigureView& figure() const { return *figure_; }
    /// Returns the active tool. Do not keep the reference: the tool is replaced each time that the viewer
    /// emits `toolChanged`.
    Tool& tool() const { return *tool_; }

    /// Does what the Escape key does: ends the tool, or else leaves the field being typed in, or else clears
    /// the selection. The figure then has the focus.
    void escape();
    /// Moves the focus to the timeline's step number field.
    void focusStepField();
    /// Opens the text that is selected in the editor as an input of its own.
    void openSelectedText();
    /// Moves the focus to the input editor.
    virtual void focusInput();

protected:
    void resizeEvent(QResizeEvent* event) override;

    bool isPresented() const { return workspace_.presentation().document() == &document_; }
    /// Adds a subclass's widgets around the view. Call it only once, and with no null widget. `left` and
    /// `right` must have a fixed width.
    void addBars(QWidget* above, QWidget* left, QWidget* right, QWidget* belowFigure);
    /// Shows or hides a bar of controls. It gets large text while the class sees this window, and stays
    /// hidden during a blank screen or an overlay.
    void setBarVisible(QWidget* bar, bool shown) const;
    /// Returns which panels to show: those that the user has turned on and that fit.
    virtual PanelsShown panels() const;
    /// Updates the visibility and the widths of the panels.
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
