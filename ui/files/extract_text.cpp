#include "ui/files/extract_text.h"

#include "ui/base/text.h"
#include "ui/files/cph_file.h"
#include "ui/files/notebook.h"
#include "ui/files/web_page.h"

namespace stepboard {
namespace {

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

} // namespace

Outcome<DecodedText> extractText(const QByteArray& bytes) {
    Outcome<DecodedText> decoded = decode(bytes);
    if (!decoded) {
        return decoded;
    }
    if (looksLikeJson(decoded->text)) {
        unwrapJson(*decoded);
    } else if (const std::optional<std::string> shown = textOfHtml(decoded->text)) {
        takeOut(*decoded, Origin::WebPage, toText(*shown));
    }
    return decoded;
}

} // namespace stepboard
