#pragma once

#include "ui/widgets/editor/figure_view.h"
#include "ui/window/menus/commands.h"

namespace stepboard {

/// Large controls over a presented figure, which owns them. They come with the pointer or a touch and then
/// fade, unless they are `docked` below the teacher's own copy of the slide.
QWidget* addStrip(FigureView& figure, SceneDocument& document, const Commands& commands, bool docked);

} // namespace stepboard
