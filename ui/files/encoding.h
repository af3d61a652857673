#pragma once

#include "ui/base/outcome.h"

#include <QByteArray>

#include <string>

namespace stepboard {

/// The kind of file that a text was extracted from, or `Folder` if it was joined from several files.
enum class TextOrigin : std::uint8_t { Plain, JsonTests, WebPage, Notebook, Folder };

/// How a text was stored, so that it can be saved in the same way.
struct TextFormat {
    QByteArray encoding = "UTF-8";
    bool byteOrderMark = false;
    QByteArray lineEnd = "\n";
    TextOrigin origin = TextOrigin::Plain;
    QByteArray originalJson{}; ///< The whole file, if the origin is `JsonTests`. Otherwise empty.

    /// Returns whether an edited text can be saved into the file that it came from.
    bool canBeWrittenBack() const { return origin == TextOrigin::Plain || origin == TextOrigin::JsonTests; }
};

/// A file's text, and the format that it was stored in.
struct DecodedText {
    std::string text; ///< UTF-8, with LF alone between lines.
    TextFormat format;
    QString jsonError{}; ///< Why JSON could not be unwrapped; `text` is then the JSON. Otherwise empty.
};

/// Converts a file's bytes to text, and notes their encoding and commonest line end. Fails if they are
/// damaged or binary, which includes having control characters. `extractText` also unwraps JSON and HTML.
Outcome<DecodedText> decode(const QByteArray& bytes);
/// Returns the bytes that store a text in this format, as JSON again if it came from a JSON test file. Fails
/// if the encoding cannot hold the text, rather than lose a character.
Outcome<QByteArray> encode(const std::string& text, const TextFormat& format);

/// Returns the text with LF in place of each CR LF, CR, and Unicode line or paragraph separator.
std::string normalizeLineEnds(QByteArrayView utf8);

} // namespace stepboard
