#pragma once

#include "ui/lesson/json_fields.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// Reads a field that is a string, or an object with a string for each language.
LocalizedText takeText(JsonFields& fields, const QString& key);
QJsonValue jsonOf(const LocalizedText& text);

/// Reads a slide of the current format. Errors are reported through `fields`.
Slide parseSlide(JsonFields fields);
/// Serializes a slide, without the fields that have their default value.
QJsonObject jsonOf(const Slide& slide);

} // namespace stepboard
