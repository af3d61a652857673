#pragma once

#include "engine/core/diagnostic.h"

#include <vector>

namespace stepboard {

/// The statements of pasted problem pages, in order and as whole lines. Their tables of subtasks and worked
/// examples have rows of bare numbers, which are no data. A statement starts with what only a page has: a
/// table's head, or a section's heading above prose. It counts only if a first sample's heading ends it.
/// Below the samples, only a table's own rows count.
std::vector<Span> findStatements(std::string_view text);

} // namespace stepboard
