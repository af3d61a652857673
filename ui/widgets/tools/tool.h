#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace stepboard {

/// What the mouse and the keys do on the figure. One is active at a time. It is also the bar of its own
/// controls, and its state is the document's `Activity`. This base class is Inspect, which has none.
class Tool : public QWidget {
public:
    explicit Tool(SceneDocument& document) : document_(document) {}

    virtual void click(const Pick& pick);
    /// In Present, any other tap turns the page.
    virtual bool keepsTap(const Pick& pick) const {
        return document_.viewer().activity().tool() == ToolKind::Edit && pick.isOnGrid();
    }
    /// If so, dragging calls `click` once and then `drag`, instead of moving the camera.
    virtual bool takesDrags() const { return false; }
    virtual void drag(const Pick& /*pick*/) {}

    virtual bool takesKey(const QKeyEvent& event) const;
    virtual void press(const QKeyEvent& event);

    /// Moves the keyboard's cell, as seen on the screen.
    virtual void moveSelection(int right, int down);

protected:
    SceneDocument& document() const { return document_; }
    /// The cell beside `from`, or the first one if there is no `from`.
    Cell neighbourOf(std::optional<Cell> from, int right, int down) const;
    /// Gives the tool a bar.
    QLayout* makeBar();

private:
    SceneDocument& document_;
};

/// Changes the input on the picture, through the clicks and controls that its scene offers.
Tool* makeEditTool(SceneDocument& document);
/// The controls, clicks and keys of the document's quiz.
Tool* makePredictTool(SceneDocument& document);
/// The buttons and keys of the document's game.
Tool* makePlayTool(SceneDocument& document, Workspace& workspace);
/// Counts hands: by the buttons, by an option's digit, or by a tap on the option.
Tool* makeVoteTool(SceneDocument& document);

} // namespace stepboard
