// Loading and saving what a document holds. All of this may run on a worker.
#pragma once

#include "ui/files/input_file.h"
#include "ui/lesson/lesson.h"
#include "ui/marks/marks.h"

#include <variant>

namespace stepboard {

/// What a document saves. A program's source is held as an `InputFile` too, for its encoding and line ends.
using Content = std::variant<InputFile, Lesson, Marks>;
enum class ContentKind : std::uint8_t { Input, Lesson, Program, Marks };

/// Returns the kind that a file opens as, by its extension. A source file first opens as an input.
ContentKind kindOfFile(const QString& path);

template <typename Kind>
Outcome<Content> asContent(const Outcome<Kind>& parsed) {
    return parsed ? Outcome<Content>(*parsed) : parsed.error();
}

/// Content as it stands in a file.
struct StoredContent {
    Content content;
    QByteArray fingerprint; ///< A hash of the file's bytes.
};

Outcome<StoredContent> loadContent(const QString& path, ContentKind kind);
/// Returns the fingerprint that loading the file now would give.
Outcome<QByteArray> fingerprintOfFile(const QString& path);

/// Writes the content to `path` atomically, and returns it as written. `oldPath` is the file that it came
/// from. If the paths differ, an input loses its expected answers, becomes plain text if the extension
/// changes or its format cannot be written, and becomes UTF-8 if its encoding cannot hold it. Fails if a text
/// that was extracted from a file, such as a web page, would overwrite that file.
Outcome<StoredContent> saveContent(Content content, const QString& oldPath, const QString& path);

/// Serializes content for a draft. Unlike a file, a draft may hold a slide whose input is half typed.
QByteArray draftBytes(const Content& content);
/// Reads what `draftBytes` wrote.
Outcome<Content> parseDraft(const QByteArray& bytes, ContentKind kind);

} // namespace stepboard
