#include "ui/files/encoding.h"

#include "ui/base/charset.h"
#include "ui/base/text.h"
#include "ui/files/cph_file.h"
#include "ui/files/notebook.h"
#include "ui/files/web_page.h"

#include <algorithm>

namespace stepboard {
namespace {

/// The commonest, where a file mixes them.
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

void takeOut(DecodedText& decoded, Origin origin, const QString& text) {
    decoded.format.origin = origin;
    decoded.text = withPlainLineEnds(text.toUtf8());
}

void unwrapJson(DecodedText& decoded) {
    const QByteArray json = QByteArray::fromStdString(decoded.text);
    const Outcome<QJsonDocument> document = parseJson(json);
    if (!document) {
        decoded.fault = document.error().message;
    } else if ((*document)["cells"].isArray()) {
        takeOut(decoded, Origin::Notebook, textOfNotebook((*document)["cells"].toArray()));
    } else if (hasTests(*document)) {
        if (const Outcome<QString> tests = unwrapTests(*document)) {
            decoded.format.wrapper = json;
            takeOut(decoded, Origin::JsonTests, *tests);
        } else {
            decoded.fault = tests.error().message;
        }
    }
}

DecodedText unwrapped(const QByteArray& utf8, const QByteArray& encoding) {
    const TextFormat format{encoding, utf8.startsWith(byteOrderMark), lineEndOf(utf8)};
    DecodedText decoded{
        withPlainLineEnds(QByteArrayView(utf8).sliced(format.byteOrderMark ? byteOrderMark.size() : 0)),
        format};
    if (looksLikeJson(decoded.text)) {
        unwrapJson(decoded);
    } else if (const std::optional<std::string> shown = textOfHtml(decoded.text)) {
        takeOut(decoded, Origin::WebPage, toText(*shown));
    }
    return decoded;
}

} // namespace

Outcome<DecodedText> decode(const QByteArray& bytes) {
    const Outcome<Utf8Text> text = toUtf8(bytes, BinaryIf::AnyControlCharacter);
    return text ? Outcome<DecodedText>(unwrapped(text->bytes, text->encoding)) : text.error();
}

Outcome<QByteArray> encode(const std::string& text, const TextFormat& format) {
    QByteArray utf8 =
        format.wrapper.isEmpty() ? QByteArray::fromStdString(text) : wrapTests(toText(text), format.wrapper);
    utf8.replace('\n', format.lineEnd).prepend(format.byteOrderMark ? byteOrderMark : QByteArrayView());
    const std::optional<QByteArray> bytes = fromUtf8(utf8, format.encoding);
    if (!bytes) {
        return Failure{fill(
            Text::tr(
                "the text has characters that the file's encoding, %1, cannot hold. Save As writes UTF-8"),
            QString(format.encoding))};
    }
    return *bytes;
}

std::string withPlainLineEnds(QByteArrayView utf8) {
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
