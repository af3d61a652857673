#pragma once

#include "ui/lesson/json_fields.h"
#include "ui/marks/mark.h"

// The `result` of a program in a marks file.
namespace stepboard {

/// Serializes a mark. An input or an output of over 50,000 characters is left out.
QJsonObject jsonOf(const Mark& mark);
/// Reads a mark for this problem. Its example is a slide of the lesson format `slideVersion`. Errors are
/// reported through `fields`.
Mark parseMark(JsonFields fields, const ProblemUi& problem, int slideVersion);

} // namespace stepboard
