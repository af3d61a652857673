#pragma once

#include "ui/scene/problem_ui.h"

namespace stepboard {

/// Returns the page that lists the keys for presenting.
FigurePtr keysPage();
/// Returns the page that states a problem's rules.
FigurePtr rulesPage(const ProblemUi& problem);
/// Returns the page that follows the last slide.
FigurePtr closingPage();

} // namespace stepboard
