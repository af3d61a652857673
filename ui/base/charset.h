#pragma once

#include "ui/base/outcome.h"

#include <QByteArray>

#include <optional>

// Turns a file's bytes into UTF-8 and back.
namespace stepboard {

inline constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// A text in UTF-8, with its byte order mark if it had one.
struct Utf8Text {
    QByteArray bytes;
    QByteArray encoding; ///< The one that it was stored in.

    QByteArray withoutMark() const {
        return bytes.mid(bytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0);
    }
};

/// Which characters show that a file is no text.
enum class BinaryIf : std::uint8_t { AnyControlCharacter, NullCharacter };

/// Converts a file's bytes to UTF-8. Fails if they are damaged or binary.
Outcome<Utf8Text> toUtf8(const QByteArray& bytes, BinaryIf sign);

/// Converts UTF-8 to an encoding. Returns nothing if that would lose a character.
std::optional<QByteArray> fromUtf8(const QByteArray& utf8, const QByteArray& encoding);

} // namespace stepboard
