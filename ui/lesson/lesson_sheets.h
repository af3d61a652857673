#pragma once

#include "ui/export/export.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// Returns the sheets that exporting a lesson gives: one for each slide, or for each step that a slide stops
/// at (a sample, if there are too many), one for each further text page, and one for a revealed answer. For
/// `Use::Slides`, each item that is revealed separately gets one too. A game becomes an example game for
/// slides; on a web page, a small game and the slide's controls get a sheet for each variant. Fails on an
/// invalid input or a picture that cannot be shown. If a slide asks for something that its input lacks, its
/// sheet has a note on that. May throw `Cancelled`.
Outcome<Sheets> planLessonExport(const Lesson& lesson, const ExportOptions& options,
                                 Format::Use use = Format::Use::Stills, const Progress& progress = {});

} // namespace stepboard
