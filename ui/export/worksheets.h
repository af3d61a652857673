#pragma once

#include "ui/export/export.h"

namespace stepboard {

/// Fills `sheets` with all the students' worksheets, followed by their answer keys. In a format that holds
/// many sheets, several keys start with a table of all the answers. Fails if an input does not fit on paper,
/// too few similar inputs exist, or the questions are too many or too long. May throw `Cancelled`.
Outcome<> planWorksheets(Sheets& sheets, const Scene& scene, const ViewState& view,
                         const ExportOptions& options, const Format& format, const Progress& progress);

} // namespace stepboard
