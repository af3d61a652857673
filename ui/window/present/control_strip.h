#pragma once

#include "ui/widgets/editor/figure_view.h"
#include "ui/window/menus/commands.h"

namespace stepboard {

/// Adds a strip of large controls to a presented figure, which owns it, and returns the strip. It appears
/// when the pointer moves or on a touch, and hides after a pause. If `docked`, it stays below the teacher's
/// own copy of the slide instead.
QWidget* addControlStrip(FigureView& figure, SceneDocument& document, const Commands& commands, bool docked);

} // namespace stepboard
