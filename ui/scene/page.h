#pragma once

#include "ui/scene/framed_scene.h"

namespace stepboard {

/// Returns the figure of a whole page, including the view's pen strokes. If `scene` is null, the page has
/// only the title and the side text, and `heading.note` is not drawn.
FigurePtr makePage(ScenePtr scene, PageText heading);

/// Returns a page that has only a title and Markdown text.
FigurePtr makePage(const QString& title, const QString& markdown);

} // namespace stepboard
