#pragma once

#include "ui/document/lesson_document.h"

namespace stepboard {

/// Copies the current slide, with its ink, to the clipboard. There must be a current slide. The work runs on
/// a worker, so the clipboard changes only after this returns. An error becomes a notice of the lesson.
void copySlide(LessonDocument& lesson);
bool clipboardHoldsSlide();
/// Inserts the clipboard's slide, if it holds one, after the current slide. The slide is parsed on a worker,
/// so it is inserted only after this returns. An error becomes a notice of the lesson.
void pasteSlide(LessonDocument& lesson);

} // namespace stepboard
