#pragma once

#include "ui/scene/framed_scene.h"

namespace stepboard {

/// Returns the figure of a whole page, including the view's pen strokes. If `scene` is null, the page has
/// only the title and the side text.
FigurePtr pageOf(ScenePtr scene, Heading heading);

/// Returns a page that has only a title and Markdown text.
FigurePtr pageOf(const QString& title, const QString& markdown);

} // namespace stepboard
