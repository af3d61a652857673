#pragma once

#include "ui/widgets/editor/figure_view.h"
#include "ui/window/menus/commands.h"

namespace stepboard {

/// Adds the strip of large controls along the foot of a window that shows a presentation, and returns it. The
/// window owns it, and leaves it that space through its contents margins for as long as it is shown.
QWidget* addControlStrip(QWidget& window, SceneDocument& document, const Presentation& presentation,
                         const Commands& commands);

} // namespace stepboard
