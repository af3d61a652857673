#pragma once

#include "ui/widgets/editor/figure_pointer.h"
#include "ui/widgets/tools/tool.h"

#include <QPointer>
#include <QTimer>

namespace stepboard {

/// Paints a document's page, moves its camera, and hands keys to the active tool. `FigurePointer` handles its
/// mouse. Positions are in this widget's pixels unless they are said to be in figure units.
class FigureView : public QWidget {
    Q_OBJECT

public:
    /// The audience's view is a window of its own on a second screen.
    enum class Role : std::uint8_t { Teacher, Audience };

    FigureView(SceneDocument& document, Presentation& presentation, Role role = Role::Teacher);

    /// Returns the tool that gets the clicks and keys, or null.
    Tool* tool() const { return tool_; }
    void setTool(Tool* tool) { tool_ = tool; }

    /// Returns the figure that is painted: the document's page, or an overlay such as the rules. It may be
    /// null.
    FigurePtr page() const;
    /// Returns the view that it is painted in: the document's, with the parts that are shown here.
    ViewState shownView() const;
    /// Returns the page's size in pixels. It is less than the widget's when the page must keep a slide's
    /// shape, or that of the audience's screen.
    QSize pageSize() const;
    /// Returns the number of pixels for each figure unit.
    double scale() const;
    /// Returns the page's rectangle in figure units.
    QRectF area() const { return {QPointF(), QSizeF(pageSize()) / scale()}; }
    /// Returns whether a blank screen or an overlay hides the document's page.
    bool isCovered() const { return switches().blank || overlay_; }

    /// Returns the part of the page at this position.
    Pick pickAt(QPointF position) const;
    /// Returns the grid at this position, or the main one. None if there is no scene.
    std::optional<Viewport> viewportAt(QPointF position) const;
    /// Returns the centre of a cell.
    QPointF positionOf(Cell cell) const;
    QString tooltipAt(QPointF position) const;

    /// Zooms so that this position stays where it is.
    void zoomAt(double factor, QPointF position);
    /// Zooms on the selected cell if that is visible, and otherwise on the centre.
    void zoomBy(double factor);
    /// Zooms out to the whole grid.
    void fit() { document_.setCamera({.follows = document_.view().camera.follows}); }
    /// Switches whether the camera follows the current step. Switching it on also zooms in far enough to see
    /// it.
    void toggleFollowing();
    /// Moves and zooms the camera so that this cell can be read.
    void goTo(Cell cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Presentation::Switches switches() const { return presentation_.switchesFor(document_); }
    bool isPresented() const { return presentation_.document() == &document_; }
    void followPresentation();
    void announce();
    void paintOverlays(QPainter& painter) const;
    QString messageWithoutScene() const;

    SceneDocument& document_;
    Presentation& presentation_;
    Role role_;
    FigurePtr overlay_;
    QPointer<Tool> tool_;
    FigurePointer pointer_{*this, document_, presentation_};
    QTimer repaintTimer_;
    QTimer announceTimer_;
};

} // namespace stepboard
