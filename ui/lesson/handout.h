#pragma once

#include "ui/lesson/lesson_sheets.h"

namespace stepboard {

enum class HandoutKind : std::uint8_t {
    ForStudents, ///< Six slides to a page.
    WithNotes,   ///< One slide to a page, above its speaker notes.
};

/// Returns numbered pages that show each slide of a lesson once, with no answer revealed. It fails and throws
/// as `planLessonExport` does.
Outcome<Sheets> planHandout(const Lesson& lesson, ExportOptions options, HandoutKind kind,
                            const Progress& progress = {});

} // namespace stepboard
