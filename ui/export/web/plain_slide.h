#pragma once

#include "ui/export/sheets.h"

namespace stepboard {

/// Returns a slide as a section of plain HTML, which is all that shows where no script runs. It has the
/// `words`, which are HTML, and the `main` sheet. The `folded` sheet, an answer or the last step, opens with
/// a tap.
QString plainSlideOf(const Sheets& sheets, const QString& words, const Sheet& main,
                     const std::optional<Sheet>& folded);

} // namespace stepboard
