#pragma once

#include "ui/export/office/package.h"
#include "ui/export/sheets.h"

namespace stepboard::office {

/// Builds a PowerPoint presentation with a slide or a click for each sheet, and passes each part to `store`
/// as soon as it is made. The caller packs the parts into a ZIP file. Slides have the shape of `sheets.size`,
/// clamped between 4:3 and 16:9. May throw `Cancelled` or `std::bad_alloc`.
void writePresentation(const Sheets& sheets, const Package::PartWriter& store, const Progress& progress);

} // namespace stepboard::office
