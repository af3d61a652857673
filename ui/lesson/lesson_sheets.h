#pragma once

#include "ui/export/export.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// A page for each slide, and for a question two: asked, and answered. Each is solved only as it is drawn.
Outcome<Sheets> planLesson(const Lesson& lesson, const ExportOptions& options);

/// One for each slide that asks for a view or a question that its input does not have. It solves them all.
QStringList faultsOf(const Lesson& lesson);

} // namespace stepboard
