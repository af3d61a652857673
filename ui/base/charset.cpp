#include "ui/base/charset.h"

#include "ui/base/platform/platform.h"
#include "ui/base/text.h"

#include <QStringDecoder>

namespace stepboard {
namespace {

constexpr const char* koreanEncoding = "windows-949";

QByteArray encoded(const QString& text, const QByteArray& encoding) {
    return encoding == koreanEncoding ? platform::toKoreanBytes(text)
                                      : QByteArray(QStringEncoder(encoding.constData()).encode(text));
}

/// Only if the bytes come back unchanged, so that saving loses nothing.
std::optional<QByteArray> asUtf8(const QByteArray& bytes, const QByteArray& encoding) {
    if (encoding == "UTF-8") {
        return bytes.isValidUtf8() ? std::optional(bytes) : std::nullopt;
    }
    const QString text =
        encoding == koreanEncoding
            ? platform::fromKoreanBytes(bytes)
            : QString(QStringDecoder(encoding.constData(), QStringDecoder::Flag::ConvertInitialBom)
                          .decode(bytes));
    return encoded(text, encoding) == bytes ? std::optional(text.toUtf8()) : std::nullopt;
}

bool hasControls(const QByteArray& utf8) {
    constexpr char dosEndOfFile = 0x1A;
    int controls = 0;
    for (const char c : utf8) {
        controls |= static_cast<int>(static_cast<unsigned char>(c) < ' ' && (c < '\t' || c > '\r') &&
                                     c != dosEndOfFile);
    }
    return controls != 0;
}

} // namespace

Outcome<Utf8Text> toUtf8(const QByteArray& bytes, BinaryIf sign) {
    // Saved inputs must open in every release, and one with no mark may be in any of these.
    QByteArrayList encodings{"UTF-8", koreanEncoding, "ISO-8859-1", "UTF-16LE", "UTF-16BE"};
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    if (marked) {
        encodings = {QStringConverter::nameForEncoding(*marked)};
    }
    for (const QByteArray& encoding : encodings) {
        const std::optional<QByteArray> utf8 = asUtf8(bytes, encoding);
        if (!utf8 && marked) {
            return Failure{
                fill(Text::tr("the file starts as %1 text, but is damaged or cut short"), QString(encoding))};
        }
        // Nearly any bytes are UTF-16 of some script, but an input has separators.
        const bool isGuess = !marked && encoding.startsWith("UTF-16");
        if (utf8 && !(sign == BinaryIf::NullCharacter ? utf8->contains('\0') : hasControls(*utf8)) &&
            (!isGuess ||
             std::string_view(utf8->constData()).find_first_of(" ,\r\n") != std::string_view::npos)) {
            return Utf8Text{*utf8, encoding};
        }
    }
    return Failure{Text::tr("expected text, but this is a binary file")};
}

std::optional<QByteArray> fromUtf8(const QByteArray& utf8, const QByteArray& encoding) {
    QStringDecoder keepingMark(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    const QByteArray bytes = encoding == "UTF-8" ? utf8 : encoded(keepingMark.decode(utf8), encoding);
    return asUtf8(bytes, encoding) == utf8 ? std::optional(bytes) : std::nullopt;
}

} // namespace stepboard
