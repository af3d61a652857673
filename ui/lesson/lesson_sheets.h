#pragma once

#include "ui/export/export.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// A sheet for each slide or step of its range, and one more for an answer. Each further page of its words
/// has one too, and as slides each item. It fails on a picture that cannot be shown. A sheet notes what it
/// asks for that its input does not have. May throw `Cancelled`.
Outcome<Sheets> planLesson(const Lesson& lesson, const ExportOptions& options,
                           Format::Use use = Format::Use::Stills, const Progress& progress = {});

} // namespace stepboard
