#pragma once

#include "ui/widgets/editor/figure_pointer.h"
#include "ui/widgets/tools/tool.h"

#include <QPointer>
#include <QTimer>

namespace stepboard {

/// Returns the height of the strip of controls at the foot of a presentation on a screen of this size.
inline int stripHeightOn(QSize screen) {
    return std::max(30, std::min(screen.height() / 16, screen.width() / 24));
}
inline QSize withoutStrip(QSize screen) {
    return screen - QSize(0, stripHeightOn(screen));
}

/// Paints a document's page, moves its camera, and hands keys to the active tool. `FigurePointer` handles its
/// mouse. Positions are in this widget's pixels unless they are said to be in figure units.
class FigureView : public QWidget {
    Q_OBJECT

public:
    /// The audience's view is a window of its own on a second screen.
    enum class Role : std::uint8_t { Teacher, Audience };

    FigureView(SceneDocument& document, Presentation& presentation, Role role = Role::Teacher);

    /// Returns the tool that gets the clicks and keys, or null. The view does not own it, and it becomes null
    /// when the tool is deleted.
    Tool* tool() const { return tool_; }
    void setTool(Tool* tool) { tool_ = tool; }

    /// Returns the figure that is painted: the document's page, or an overlay such as the rules. It may be
    /// null.
    FigurePtr page() const;
    /// Returns the view in which `page()` is painted: the `pageView()` of the document, or a default view for
    /// an overlay. While the document is presented, the presentation decides whether the code is shown, and
    /// the answer button is hidden.
    ViewState shownView() const;
    /// Returns the page's size in pixels. It is less than the widget's when the page must keep a slide's
    /// shape, or that of the audience's screen.
    QSize pageSize() const;
    /// Returns the number of pixels for each figure unit.
    double scale() const;
    /// Returns the page's rectangle in figure units.
    QRectF area() const { return {QPointF(), QSizeF(pageSize()) / scale()}; }
    /// Returns whether a blank screen, or the page of keys or of rules, hides the document's page. The
    /// overview of slides is a separate widget, and does not count.
    bool isCovered() const { return switches().blank || overlay_; }

    /// Returns the part of the page at this position. The pick is empty if there is no page, or if
    /// `isCovered` is true.
    Pick pickAt(QPointF position) const;
    /// Returns the viewport of the grid at this position, or else that of the main grid. A viewport works in
    /// figure units, not in pixels. It returns none if there is no scene, or if the page shows no grid.
    std::optional<Viewport> viewportAt(QPointF position) const;
    /// Returns the centre of a cell of the main grid, in pixels, or (0, 0) if no grid is shown.
    QPointF positionOf(Cell cell) const;
    /// Returns the plain text that describes the cell at this position. It is empty if no cell is there, or
    /// if the presentation's pointer is not `Select`.
    QString tooltipAt(QPointF position) const;

    /// Multiplies the zoom by `factor`, so a factor above 1 zooms in. The point at `position` stays where it
    /// is.
    void zoomAt(double factor, QPointF position);
    /// Zooms on the selected cell if that is visible, and otherwise on the centre.
    void zoomBy(double factor);
    /// Zooms out to the whole grid.
    void fit() { document_.setCamera({.follows = document_.view().camera.follows}); }
    /// Switches whether the camera follows the current step. If the whole grid is shown, switching it on also
    /// zooms in as `goTo` does. Otherwise the zoom stays the same. Does nothing if no grid is shown.
    void toggleFollowing();
    /// Centres the camera on this cell, and stops following the current step. It also zooms in until the cell
    /// can be read, unless the grid has a `maxZoom` of its own.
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
