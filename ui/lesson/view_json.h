#pragma once

#include "ui/lesson/json_fields.h"
#include "ui/lesson/lesson.h"

// The `view` of a slide that has a figure.
namespace stepboard {

/// Reads a `view` object into the slide, whose `problem` must be set. Errors are reported through `fields`.
void parseView(JsonFields fields, Slide& slide);
/// Serializes the slide's view, without the fields that have their default value.
QJsonObject viewJsonOf(const Slide& slide);

} // namespace stepboard
