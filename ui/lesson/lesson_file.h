#pragma once

#include "ui/lesson/lesson.h"

// The `.stepboard` file; docs/lesson-format.md describes it.
namespace stepboard {

inline constexpr int lessonVersion = 1;

bool isLessonPath(const QString& path);

Outcome<Lesson> parseLesson(const QByteArray& json);
QByteArray toJson(const Lesson& lesson);

Outcome<Lesson> loadLesson(const QString& path);
/// Refuses to replace a file that is not a lesson that this version can read.
Outcome<> saveLesson(const Lesson& lesson, const QString& path);

} // namespace stepboard
