#pragma once

#include "ui/lesson/lesson.h"

// The `.stepboard` file; docs/lesson-format.md describes it.
namespace stepboard {

inline constexpr int lessonVersion = 3;

bool isLessonPath(const QString& path);

/// These two take the slides' inputs as they come, broken or not.
Outcome<Lesson> parseLesson(const QByteArray& json);
QByteArray toJson(const Lesson& lesson);

Outcome<Lesson> loadLesson(const QString& path);
/// The same, once the file's bytes have been read.
Outcome<Lesson> loadLesson(const QString& path, const QByteArray& bytes);

/// Refuses a slide whose input is broken, and to replace a file that is not a lesson that this version can
/// read.
Outcome<QByteArray> bytesToSave(Lesson lesson, const QString& path);

/// At least the bytes that it takes in a file, found without writing them.
qint64 storedSize(Lesson lesson);
qint64 storedSize(std::string_view input);

} // namespace stepboard
