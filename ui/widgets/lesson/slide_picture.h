#pragma once

#include "ui/document/lesson_document.h"

class QWidget;

// Embeds pictures in the current slide, which must exist. Each is scaled down to fit 1600 × 1600 pixels, and
// stored as JPEG or PNG. `position` is as in `insertParagraph`. The work runs on a worker, and an error
// becomes a notice of the lesson.
namespace stepboard {

void addPicture(LessonDocument& lesson, const QImage& image, std::optional<int> position = {});
/// Adds the pictures in these files, in their order.
void addPictures(LessonDocument& lesson, const QStringList& paths, std::optional<int> position = {});
/// Asks the user for picture files, and adds them.
void askForPictures(QWidget* parent, LessonDocument& lesson, std::optional<int> position);

} // namespace stepboard
