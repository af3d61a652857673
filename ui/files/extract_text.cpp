#include "ui/files/extract_text.h"

#include "ui/base/text.h"
#include "ui/files/cph_file.h"
#include "ui/files/notebook.h"
#include "ui/files/web_page.h"

namespace stepboard {
namespace {

void takeOut(DecodedText& decoded, TextOrigin origin, const QString& text) {
    decoded.format.origin = origin;
    decoded.text = normalizeLineEnds(text.toUtf8());
}

void unwrapJson(DecodedText& decoded) {
    const QByteArray json = QByteArray::fromStdString(decoded.text);
    const Outcome<QJsonDocument> document = parseJson(json);
    if (!document) {
        decoded.jsonError = document.error().message;
    } else if ((*document)["cells"].isArray()) {
        takeOut(decoded, TextOrigin::Notebook, textOfNotebook((*document)["cells"].toArray()));
    } else if (hasTests(*document)) {
        if (const Outcome<QString> tests = unwrapTests(*document)) {
            decoded.format.originalJson = json;
            takeOut(decoded, TextOrigin::JsonTests, *tests);
        } else {
            decoded.jsonError = tests.error().message;
        }
    }
}

} // namespace

Outcome<DecodedText> extractText(const QByteArray& bytes) {
    Outcome<DecodedText> decoded = decode(bytes);
    if (!decoded) {
        return decoded;
    }
    if (looksLikeJson(decoded->text)) {
        unwrapJson(*decoded);
    } else if (const std::optional<std::string> shown = textOfHtml(decoded->text)) {
        takeOut(*decoded, TextOrigin::WebPage, toText(*shown));
    }
    return decoded;
}

} // namespace stepboard
