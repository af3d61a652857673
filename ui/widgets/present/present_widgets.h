#pragma once

#include "ui/document/lesson_document.h"
#include "ui/document/presentation.h"

#include <QWidget>

namespace stepboard {

/// Makes the panel that only the teacher sees: the clock, the hidden answer, what comes next, and the speaker
/// notes. `lesson` is null when an input is presented.
QWidget* makePresenterConsole(SceneDocument& document, const LessonDocument* lesson,
                              Presentation& presentation);

/// Covers `figure` with the thumbnails of all slides, and returns that widget, which `figure` owns and which
/// takes the focus. Choosing a thumbnail goes to its slide and turns the presentation's overlay off. The
/// caller must then remove the widget.
QWidget* addSlideOverview(QWidget& figure, LessonDocument& lesson, Presentation& presentation);

/// Makes large touch buttons for the settings that the current slide lets the class change.
QWidget* makeSettingButtons(LessonDocument& lesson);

} // namespace stepboard
