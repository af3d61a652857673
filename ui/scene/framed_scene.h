#pragma once

#include "ui/scene/page_title.h"
#include "ui/scene/scene.h"
#include "ui/scene/side_text.h"

namespace stepboard {

/// The text that a slide or an export adds to a page.
struct PageText {
    QString title{};        ///< With a scene, empty means the problem's own title.
    QString note{};         ///< Below the title.
    SideTextPtr sideText{}; ///< Left of the picture, or above it on a portrait page. May be null.
    PageStyle style = PageStyle::Plain;
};

/// Where the parts of a page are, in figure units. A part that the page lacks has an empty rectangle.
struct PageRegions {
    /// A column of panels, and where it is drawn.
    struct Panels {
        FigurePtr figure;
        QRectF area;
    };

    QRectF title{};
    QRectF sideText{};
    QRectF picture{};
    QRectF badge{}; ///< For the answer.
    QRectF note{};
    QRectF banner{};
    QRectF caption{};
    std::vector<Panels> panels{};
};

/// Draws a scene as a complete page: title, answer, banner, picture, caption and panels. `ViewState::parts`
/// selects which of them appear.
class FramedScene final : public Figure {
public:
    explicit FramedScene(ScenePtr scene, PageText heading = {})
        : scene_(std::move(scene)), pageText_(std::move(heading)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override;
    std::optional<Viewport> viewport(const QRectF& area, QPointF point, const ViewState& view) const override;
    PageRegions regions(const QRectF& area, const ViewState& view) const;

private:
    struct Layout;
    Layout layOut(const QRectF& area, const ViewState& view) const;
    /// Places the note, and the banner for `layout.notice`, at the top of `rest`, which shrinks.
    void takeNoteAndBanner(QRectF& rest, Layout& layout) const;

    ScenePtr scene_;
    PageText pageText_;
};

/// Draws the title, and at its right the answer once that may be shown. Until then, the screen shows an
/// "Answer?" button there if `view.parts.answerButton` is set and the view is not concealed. An empty `title`
/// means the problem's.
void paintTitleRow(Canvas& canvas, const QRectF& row, const Scene& scene, const QString& title,
                   const ViewState& view);

/// Returns the panels that `view.parts.panels` selects, or all if it is unset, code first. The others stop at
/// the first one that would exceed a height that every slide has. It does not check `view.parts.code`, which
/// hides all panels on a page.
std::vector<Panel> visiblePanels(const Scene& scene, const ViewState& view);

/// Returns the sentence under the picture: the view's prompt if it has one, or else the scene's caption.
QString captionOf(const Scene& scene, const ViewState& view);

} // namespace stepboard
