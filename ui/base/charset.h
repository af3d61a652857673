#pragma once

#include "ui/base/outcome.h"

#include <QByteArray>

#include <optional>

// Turns a file's bytes into UTF-8 and back.
namespace stepboard {

inline constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// A file's text converted to UTF-8. It starts with a byte order mark if the file did.
struct Utf8Text {
    QByteArray bytes;
    QByteArray encoding; ///< The one that the file was stored in, such as `UTF-16LE`.

    QByteArray withoutByteOrderMark() const {
        return bytes.mid(bytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0);
    }
};

/// Converts a file's bytes to UTF-8, from the encoding that their byte order mark names. With no mark, they
/// may be in UTF-8, CP949, Latin-1 or UTF-16. Fails if they are damaged, or if the text has a null character.
Outcome<Utf8Text> toUtf8(const QByteArray& bytes);
/// Returns the failure which says that a file is binary and not text. Its message does not name the file.
Failure binaryFileError();

/// Converts UTF-8 to an encoding. Returns nothing if that would lose a character.
std::optional<QByteArray> fromUtf8(const QByteArray& utf8, const QByteArray& encoding);

} // namespace stepboard
