#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace stepboard {

/// Handles clicks and keys on the figure, and is also the bar with the tool's own controls. One tool is
/// active at a time, and its state is in the document's `Activity`. This base class is the Inspect tool,
/// which has no controls.
class Tool : public QWidget {
public:
    explicit Tool(SceneDocument& document) : document_(document) {}

    /// Handles a click on this part of the page. By default it selects or deselects the cell.
    virtual void click(const Pick& pick);
    /// Returns whether the tool handles this tap while presenting. Any other tap moves the presentation
    /// forward, or back at the left edge. It is not asked while the pointer is `Select`, when the tool gets
    /// the tap anyway. By default only the Edit tool takes taps, on the grid.
    virtual bool takesTap(const Pick& pick) const {
        return document_.viewer().activity().tool() == ToolKind::Edit && pick.isOnGrid();
    }
    /// Returns whether dragging calls `click` once and then `drag`, instead of moving the camera.
    virtual bool takesDrags() const { return false; }
    /// Handles one move of a drag, if `takesDrags` is true. The drag began on a cell, but the pick may be any
    /// part of the page, or the same cell as before.
    virtual void drag(const Pick& /*pick*/) {}

    /// Returns whether the tool handles this key. By default all tools but Inspect take Return and Enter.
    virtual bool takesKey(const QKeyEvent& event) const;
    /// Handles a key that `takesKey` accepted. By default it clicks the selected cell.
    virtual void pressKey(const QKeyEvent& event);

    /// Moves the selected cell by so many cells, in screen directions, and centres the camera on it. With no
    /// selection, it selects the first cell.
    virtual void moveSelection(int right, int down);

protected:
    SceneDocument& document() const { return document_; }
    /// Returns the cell that is `right` cells to the right of `from` and `down` cells below it on screen,
    /// clamped to the grid. Without `from`, it returns the first cell. The document must have a scene.
    Cell neighbourOf(std::optional<Cell> from, int right, int down) const;
    /// Makes and returns the layout for the tool's controls. A tool that never calls this shows no bar.
    QLayout* makeBar();

private:
    SceneDocument& document_;
};

/// Makes the tool that edits the input on the figure, with the clicks and controls that the scene offers.
Tool* makeEditTool(SceneDocument& document);
/// Makes the tool with the controls, clicks and keys of the document's quiz.
Tool* makeQuizTool(SceneDocument& document);
/// Makes the tool with the buttons and keys of the document's game.
Tool* makePlayTool(SceneDocument& document, Workspace& workspace);
/// Makes the tool of Break It, with the fields for an input and its answer. `figure` gets the focus when they
/// go.
Tool* makeChallengeTool(SceneDocument& document, QWidget& figure);
/// Makes the tool that counts votes, which are added with an option's digit key or a tap on the option. On a
/// slide that is not presented, a click answers instead.
Tool* makeVoteTool(SceneDocument& document);

} // namespace stepboard
