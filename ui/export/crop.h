#pragma once

#include "ui/export/sheets.h"

namespace stepboard {

/// Returns the smallest rectangle that holds every pixel of a 32-bit image that is not `blank`.
QRect drawnPartOf(const QImage& image, QRgb blank);

/// Returns the same export with its blank margins cut off, so that it is only as large as what the first
/// sheet draws. Nothing is scaled or moved.
Sheets cropped(Sheets sheets);

} // namespace stepboard
