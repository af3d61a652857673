#pragma once

#include "ui/export/sheets.h"

namespace stepboard {

/// Returns the same export with its blank margins cut off, so that it is only as large as what the first
/// sheet draws. Nothing is scaled or moved.
Sheets cropped(Sheets sheets);

} // namespace stepboard
