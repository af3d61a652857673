#pragma once

#include "ui/document/lesson_document.h"
#include "ui/document/presentation.h"

#include <QWidget>

namespace stepboard {

/// What only the teacher sees: the clock, the hidden answer, what comes next, and the speaker notes.
QWidget* makeConsole(SceneDocument& document, const LessonDocument* lesson, Presentation& presentation);

/// All the slides, over the whole of `figure`, which owns them. Choosing one turns to it.
QWidget* addOverview(QWidget& figure, LessonDocument& lesson, Presentation& presentation);

/// The settings that the current slide lets the class change, as buttons for a finger.
QWidget* makeSettingButtons(LessonDocument& lesson);

} // namespace stepboard
