#include "ui/files/encoding.h"

#include "ui/base/charset.h"
#include "ui/base/text.h"
#include "ui/files/cph_file.h"

#include <algorithm>

namespace stepboard {
namespace {

/// Returns the text's commonest line end.
QByteArray lineEndOf(const QByteArray& text) {
    if (!text.contains('\r')) {
        return "\n";
    }
    const qsizetype both = text.count("\r\n");
    const qsizetype feeds = text.count('\n') - both;
    const qsizetype returns = text.count('\r') - both;
    if (both >= std::max(feeds, returns)) {
        return "\r\n";
    }
    return returns > feeds ? "\r" : "\n";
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

Outcome<DecodedText> decode(const QByteArray& bytes) {
    const Outcome<Utf8Text> text = toUtf8(bytes);
    if (!text) {
        return text.error();
    }
    const QByteArray& utf8 = text->bytes;
    if (hasControls(utf8)) {
        return binaryFileError();
    }
    const TextFormat format{text->encoding, utf8.startsWith(byteOrderMark), lineEndOf(utf8)};
    return DecodedText{
        normalizeLineEnds(QByteArrayView(utf8).sliced(format.byteOrderMark ? byteOrderMark.size() : 0)),
        format};
}

Outcome<QByteArray> encode(const std::string& text, const TextFormat& format) {
    QByteArray utf8 = format.originalJson.isEmpty() ? QByteArray::fromStdString(text)
                                                    : wrapTests(toText(text), format.originalJson);
    utf8.replace('\n', format.lineEnd).prepend(format.byteOrderMark ? byteOrderMark : QByteArrayView());
    const std::optional<QByteArray> bytes = fromUtf8(utf8, format.encoding);
    if (!bytes) {
        return Failure{fill(Text::tr("the text has characters that cannot be saved in the file's encoding, "
                                     "%1. Use Save As to save it as UTF-8"),
                            QString(format.encoding))};
    }
    return *bytes;
}

std::string normalizeLineEnds(QByteArrayView utf8) {
    std::string text(utf8.data(), utf8.size());
    std::size_t kept = std::min({text.find('\r'), text.find('\xE2'), text.size()});
    for (std::string_view rest = std::string_view(text).substr(kept); !rest.empty();) {
        const bool isSeparator = rest.starts_with("\u2028") || rest.starts_with("\u2029");
        const int length = isSeparator ? 3 : 1 + static_cast<int>(rest.starts_with("\r\n"));
        text[kept++] = isSeparator || rest.front() == '\r' ? '\n' : rest.front();
        rest.remove_prefix(length);
    }
    text.resize(kept);
    return text;
}

} // namespace stepboard
