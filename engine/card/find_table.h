#pragma once

#include "engine/card/traced_table.h"

#include <span>

namespace stepboard::card {

/// Returns the inputs on which to record a program in order to find its table. Different sets of their right
/// cards have different sums, so a cell is unlikely to hold a right score by chance.
std::vector<Input> probeInputs();

/// Finds the variable that is the table, and its layout, by comparing the program's runs on `probeInputs`
/// with the right tables and with those of the known mistakes. Names play no part.
Readings<TableReading> findTable(std::span<const RecordedRun> probes);

} // namespace stepboard::card
