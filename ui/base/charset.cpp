#include "ui/base/charset.h"

#include "ui/base/platform/platform.h"
#include "ui/base/text.h"

#include <QStringDecoder>

namespace stepboard {
namespace {

/// Qt has it only where it was built with ICU, so the platform converts it.
constexpr const char* koreanEncoding = "windows-949";

struct UnmarkedEncoding {
    const char* name;
    /// Nearly any bytes are valid UTF-16, in either order. The right order gives a space, comma or line end.
    bool needsSeparator = false;
};

/// The encodings in which Stepboard has saved files with no byte order mark. The first that fits is taken.
/// Those files must open in every release, so no row may be removed or moved.
constexpr std::array<UnmarkedEncoding, 5> unmarkedEncodings{
    {{"UTF-8"}, {koreanEncoding}, {"ISO-8859-1"}, {"UTF-16LE", true}, {"UTF-16BE", true}}};

/// Keeps a byte order mark, as the first character.
QString bytesToText(const QByteArray& bytes, const QByteArray& encoding) {
    if (encoding == koreanEncoding) {
        return platform::fromKoreanBytes(bytes);
    }
    return QStringDecoder(encoding.constData(), QStringDecoder::Flag::ConvertInitialBom).decode(bytes);
}

QByteArray textToBytes(const QString& text, const QByteArray& encoding) {
    if (encoding == koreanEncoding) {
        return platform::toKoreanBytes(text);
    }
    return QStringEncoder(encoding.constData()).encode(text);
}

/// Returns nothing unless the bytes come back unchanged, so that saving loses nothing.
std::optional<QByteArray> asUtf8(const QByteArray& bytes, const QByteArray& encoding) {
    if (encoding == "UTF-8") {
        return bytes.isValidUtf8() ? std::optional(bytes) : std::nullopt;
    }
    const QString text = bytesToText(bytes, encoding);
    return textToBytes(text, encoding) == bytes ? std::optional(text.toUtf8()) : std::nullopt;
}

bool hasSeparator(const QByteArray& utf8) {
    return std::string_view(utf8.constData()).find_first_of(" ,\r\n") != std::string_view::npos;
}

} // namespace

Failure binaryFileError() {
    return {Text::tr("expected text, but this is a binary file")};
}

Outcome<Utf8Text> toUtf8(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        const QByteArray encoding = QStringConverter::nameForEncoding(*marked);
        const std::optional<QByteArray> utf8 = asUtf8(bytes, encoding);
        if (!utf8) {
            return Failure{fill(Text::tr("the file starts as %1 text, but is damaged or incomplete"),
                                QString(encoding))};
        }
        if (utf8->contains('\0')) {
            return binaryFileError();
        }
        return Utf8Text{*utf8, encoding};
    }
    for (const auto& [encoding, needsSeparator] : unmarkedEncodings) {
        const std::optional<QByteArray> utf8 = asUtf8(bytes, encoding);
        if (utf8 && !utf8->contains('\0') && (!needsSeparator || hasSeparator(*utf8))) {
            return Utf8Text{*utf8, encoding};
        }
    }
    return binaryFileError();
}

std::optional<QByteArray> fromUtf8(const QByteArray& utf8, const QByteArray& encoding) {
    const QByteArray bytes = encoding == "UTF-8" ? utf8 : textToBytes(bytesToText(utf8, "UTF-8"), encoding);
    return asUtf8(bytes, encoding) == utf8 ? std::optional(bytes) : std::nullopt;
}

} // namespace stepboard
