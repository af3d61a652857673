// What a document holds, on its way from and to the disk. All of this may run on a worker.
#pragma once

#include "ui/files/input_file.h"
#include "ui/lesson/lesson.h"

#include <variant>

namespace stepboard {

using Content = std::variant<InputFile, Lesson>;

struct StoredContent {
    Content content;
    QByteArray fingerprint; ///< Of the file's bytes.
};

Outcome<StoredContent> loadContent(const QString& path, bool isLesson);
/// Returns the fingerprint that loading the file now would give.
Outcome<QByteArray> fingerprintOfFile(const QString& path);

/// Gives the content in the format that it was saved in: under another name than `oldPath`, a text that its
/// encoding cannot hold becomes UTF-8.
Outcome<StoredContent> saveContent(Content content, const QString& oldPath, const QString& path);

/// For a draft, which unlike a file may hold a slide whose input is half typed.
QByteArray draftBytes(const Content& content);
Outcome<Content> parseDraft(const QByteArray& bytes, bool isLesson);

} // namespace stepboard
