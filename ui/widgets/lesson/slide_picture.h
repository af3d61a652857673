#pragma once

#include "ui/document/lesson_document.h"

class QWidget;

namespace stepboard {

/// Embeds a picture file at the end of the current slide's text, as JPEG or PNG, scaled down to fit 1600 ×
/// 1600 pixels. There must be a current slide. The file is read on a worker, and an error becomes a notice.
void addPicture(LessonDocument& lesson, const QString& path);
/// Asks the user for a picture file, and adds it with `addPicture`.
void askForPicture(QWidget* parent, LessonDocument& lesson);

} // namespace stepboard
