#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/web/html_text.h"
#include "ui/export/web/player_data.h"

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
    // "only" asks the browser not to darken the page in its own way.
    QString rule =
        fill(":root { color-scheme: only %1;", theme.isDark() ? QString("dark") : QString("light"));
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
    // The page follows a dark system, and its pictures keep their own paper.
    const QString style = coloursOf(*sheets.theme) + "@media (prefers-color-scheme: dark) { " +
                          coloursOf(*findTheme("dark")) + "}\n" +
                          fill(":root { --picture: %1; }\n", sheets.theme->background.name()) +
                          playerFile("player.css");
    QString script;
    for (const char* name : {"pictures.js", "quiz.js", "choices.js", "place.js", "player.js"}) {
        script += playerFile(name);
    }
    // The policy lets the page run its own script, and reach nothing.
    device.write(fill(playerFile("page.html"), currentLanguage(), digestOf(script), digestOf(style),
                      printable(sheets.title).toHtmlEscaped(), style)
                     .toUtf8());
    QCryptographicHash content(QCryptographicHash::Sha256);
    const auto write = [&](const QString& html) {
        const QByteArray bytes = html.toUtf8();
        content.addData(bytes);
        device.write(bytes);
    };
    TilePacker tiles(sheets.theme->background, [&](const QImage& atlas) {
        write(R"(<div class="atlas" hidden>)" + htmlOfImage(atlas, "png", {}, {}) + "</div>\n");
    });
    QJsonObject data = playerData(sheets, tiles, write, progress);
    tiles.finish();
    content.addData(QJsonDocument(data).toJson(QJsonDocument::Compact));
    data["id"] = QString::fromLatin1(content.result().toHex().left(16));
    // With no "<" in it, no text of a user's can end the element.
    device.write(R"(</div><script id="data" type="application/json">)" +
                 QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c") +
                 "</script>\n<script>" + script.toUtf8() + "</script>\n</body>\n</html>\n");
    return Done{};
}

} // namespace

Encoder htmlEncoder() {
    return encodeHtml;
}

} // namespace stepboard
