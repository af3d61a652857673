#pragma once

#include "ui/document/lesson_document.h"

namespace stepboard {

/// Copies the current slide, with its ink, to the clipboard. There must be one. It finishes on a worker.
void copySlide(LessonDocument& lesson);
bool clipboardHoldsSlide();
/// Inserts the clipboard's slide, if it holds one, after the current slide. It finishes on a worker.
void pasteSlide(LessonDocument& lesson);

} // namespace stepboard
