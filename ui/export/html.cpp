#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/player_data.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

namespace stepboard {
namespace {

/// With the line ends that a browser hashes, however the file was checked out.
QString playerFile(const QString& name) {
    QFile file(":/player/" + name);
    return file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString coloursOf(const Theme& theme) {
    QString rule = fill(":root { color-scheme: %1;", theme.isDark() ? QString("dark") : QString("light"));
    for (const auto& [name, colour] : {std::pair("paper", theme.background),
                                       {"panel", theme.panel},
                                       {"line", theme.border},
                                       {"muted", theme.muted},
                                       {"ink", theme.foreground},
                                       {"highlight", theme.highlight},
                                       {"blue", theme.blue.strong},
                                       {"blue-soft", theme.blue.soft},
                                       {"orange", theme.orange.strong},
                                       {"accent", theme.green.full},
                                       {"green", theme.green.strong},
                                       {"green-soft", theme.green.soft},
                                       {"red", theme.red.strong},
                                       {"red-soft", theme.red.soft}}) {
        rule += fill(" --%1: %2;", QString(name), colour.name());
    }
    return rule + " }\n";
}

QString digestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toBase64();
}

Outcome<> encodeHtml(const Sheets& sheets, QIODevice& device, const Progress& progress) {
    const LanguageScope scope(sheets.language);
    const QString style = coloursOf(*sheets.theme) + playerFile("player.css");
    const QString script =
        playerFile("pictures.js") + playerFile("words.js") + playerFile("quiz.js") + playerFile("player.js");
    // The policy lets the page run its own script, and reach nothing.
    device.write(
        fill(playerFile("page.html"), currentLanguage(), digestOf(script), digestOf(style),
             printable(sheets.title).toHtmlEscaped(), style,
             Text::tr("This page needs a web browser. Save the file, and open it in Chrome, Edge or another.")
                 .toHtmlEscaped())
            .toUtf8());

    TilePacker tiles(sheets.theme->background, [&](const QImage& atlas) {
        device.write(R"(<img class="atlas" hidden alt="" src=")" + dataUrlOf(atlas) + "\">\n");
    });
    const QJsonObject data = playerData(sheets, tiles, progress);
    tiles.finish();
    // With no "<" in it, no text of a user's can end the element.
    device.write(R"(<script id="data" type="application/json">)" +
                 QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c") +
                 "</script>\n<script>" + script.toUtf8() + "</script>\n</body>\n</html>\n");
    return Done{};
}

} // namespace

Encoder htmlEncoder() {
    return encodeHtml;
}

} // namespace stepboard
