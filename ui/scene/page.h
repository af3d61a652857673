#pragma once

#include "ui/scene/framed_scene.h"

namespace stepboard {

/// Returns the figure of a whole page, including the view's pen strokes. If `scene` is null, the page has
/// only the title and the side text. Neither that page nor a cover draws `text.note`.
FigurePtr makePage(ScenePtr scene, PageText text);

/// Returns a slide that has only a title and Markdown text.
FigurePtr makePage(const QString& title, const QString& markdown);

/// Returns where the page that `makePage` makes has its parts, when it is drawn in `area`.
PageRegions regionsOf(const ScenePtr& scene, const PageText& text, const QRectF& area, const ViewState& view);

} // namespace stepboard
