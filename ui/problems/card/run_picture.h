#pragma once

#include "engine/card/traced_table.h"
#include "ui/scene/run_picture.h"

namespace stepboard::card {

/// Returns readings whose pictures show a program's table beside the right one.
RunReadings runReadingsOf(const Readings<TableReading>& found);

} // namespace stepboard::card
