#pragma once

#include "ui/export/sheets.h"
#include "ui/export/tile_packer.h"

#include <QJsonObject>

namespace stepboard {

/// Returns everything that the HTML player shows, in the shape that `resources/player/data.d.ts` declares. It
/// draws the pictures of every sheet and adds them to `tiles`.
QJsonObject playerData(const Sheets& sheets, TilePacker& tiles, const Progress& progress);

/// Returns the image as a Base64 `data:` URL.
QByteArray dataUrlOf(const QImage& image, const char* format = "png");

} // namespace stepboard
