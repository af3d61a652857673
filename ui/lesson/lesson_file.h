#pragma once

#include "ui/lesson/lesson.h"

// The `.stepboard` file; docs/lesson-format.md describes it.
namespace stepboard {

/// The format version that is written. All earlier versions can be read.
inline constexpr int lessonVersion = 3;

/// Returns whether the path ends in `.stepboard`.
bool isLessonPath(const QString& path);

/// Parses a lesson from UTF-8 JSON, and upgrades an older format. It does not check the slides' inputs.
Outcome<Lesson> parseLesson(const QByteArray& json);
/// Serializes a lesson. It does not check the slides' inputs.
QByteArray toJson(const Lesson& lesson);

/// Reads a lesson file, and checks every slide's input. An error names the file.
Outcome<Lesson> loadLesson(const QString& path);
/// Does the same with bytes that were already read from `path`.
Outcome<Lesson> loadLesson(const QString& path, const QByteArray& bytes);

/// Returns the bytes to save to `path`, without the pictures that their slide's text no longer shows. Fails
/// if a slide's input is invalid, or if `path` holds something that this version cannot read as a lesson. It
/// may be slow: a slide whose view `allowsOutOfRange` is solved, to fit the view to its input.
Outcome<QByteArray> bytesToSave(Lesson lesson, const QString& path);

/// Returns an upper bound on the bytes that a lesson takes in a file, without serializing its inputs or
/// pictures.
qint64 estimateStoredSize(Lesson lesson);
/// Returns the same for one slide's input.
qint64 estimateStoredSize(std::string_view input);

} // namespace stepboard
