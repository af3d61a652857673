#pragma once

#include "ui/widgets/editor/document_view.h"

namespace stepboard {

/// Makes the panel with the lesson's title and its list of slides, where slides are added, copied, moved and
/// deleted.
QWidget* makeSlideEditor(LessonDocument& lesson);

/// Makes the form that edits the current slide: its text, its figure, its activity and the speaker notes.
QWidget* makeSlideForm(LessonDocument& lesson);

/// Makes the view of a lesson: the current slide, a bar for moving between slides, and the slide editor.
DocumentView* makeLessonView(LessonDocument& lesson, Workspace& workspace);

} // namespace stepboard
