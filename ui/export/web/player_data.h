#pragma once

#include "ui/export/sheets.h"
#include "ui/export/web/tile_packer.h"

#include <QJsonObject>

namespace stepboard {

/// Returns what the script needs in order to show the sheets, as `resources/player/data.d.ts` describes it.
/// The pictures go into `tiles`. Each slide's plain section and each listing's template go to `onHtml`.
QJsonObject playerData(const Sheets& sheets, TilePacker& tiles,
                       const std::function<void(const QString&)>& onHtml, const Progress& progress);

} // namespace stepboard
