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

/// Where a page has its title and its side text, in figure units. The latter is empty if it has no place.
struct TextRegions {
    QRectF title;
    QRectF sideText;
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
    TextRegions textRegions(const QRectF& area, const ViewState& view) const;

private:
    struct Layout;
    Layout layOut(const QRectF& area, const ViewState& view) const;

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
