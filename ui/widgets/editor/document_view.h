#pragma once

#include "ui/document/workspace.h"
#include "ui/widgets/editor/figure_view.h"

class QBoxLayout;

namespace stepboard {

class InputPanel;
class Scrubber;

/// What the views of an input and of a lesson share: the figure with its notices and its active tool, the
/// input panel, and the timeline at the foot. A subclass decides where they go.
class DocumentView : public QWidget {
public:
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
    /// Shows the input editor, and moves the focus to it.
    virtual void focusInput();

protected:
    /// It takes ownership of `scrubber`. The subclass must then call `setBody`.
    DocumentView(SceneDocument& document, Workspace& workspace, Scrubber* scrubber);

    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

    Workspace& workspace() const { return workspace_; }
    bool isPresented() const { return workspace_.presentation().document() == &document_; }
    /// Returns the column that holds the figure and the tool's bar. More can be added below them.
    QBoxLayout& figureColumn() const { return *figureColumn_; }
    /// Returns the widget with the notices, that column and the progress of solving.
    QWidget* middle() const { return middle_; }
    InputPanel* inputPanel() const { return input_; }
    /// Returns the height that the timeline takes when it is shown.
    int footerHeight() const { return footer_->sizeHint().height(); }
    /// Sets what is above the timeline. It must contain `middle` and `inputPanel`.
    void setBody(QWidget* body);

    /// Shows or hides a bar of controls. It gets large text while the class sees this window, and stays
    /// hidden during a blank screen or an overlay.
    void setBarVisible(QWidget* bar, bool shown) const;
    /// Returns whether there is an input to show beside the figure: not while presenting, nor without a text.
    bool showsInput() const { return !isPresented() && (document_.hasText() || document_.isLoading()); }
    /// Returns whether a new tool must leave the focus where it is.
    virtual bool keepsFocus() const { return false; }
    /// Updates the visibility and the sizes of the parts. An override calls this one too.
    virtual void arrange();

private:
    void showTool();

    SceneDocument& document_;
    Workspace& workspace_;
    FigureView* figure_;
    InputPanel* input_;
    QWidget* timeline_;
    QWidget* footer_;
    QBoxLayout* figureColumn_;
    QWidget* middle_ = nullptr;
    Tool* tool_ = nullptr;
};

/// Makes the view of an input, with its text on the left of the figure and the code on the right.
DocumentView* makeInputView(SceneDocument& document, Workspace& workspace);

} // namespace stepboard
