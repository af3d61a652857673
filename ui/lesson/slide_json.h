#pragma once

#include "ui/lesson/json_fields.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

LocalText takeText(JsonFields& fields, const QString& key);
QJsonValue jsonOf(const LocalText& text);

Slide parseSlide(JsonFields fields);
QJsonObject jsonOf(const Slide& slide);

} // namespace stepboard
