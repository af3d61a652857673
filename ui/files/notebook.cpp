#include "ui/files/notebook.h"

#include "engine/input/parsed_text.h"
#include "engine/problems.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

QString fenced(const QString& text) {
    return "```\n" + text + "```\n";
}

bool holdsCase(const QString& text) {
    const ParsedText parsed = read(std::make_shared<const std::string>(text.toStdString()), problems());
    return !parsed.interpretations.empty() ||
           std::ranges::any_of(parsed.cases, [](const Case& each) { return !each.error; });
}

/// Returns what is to be read of a cell's output. An echo of typed input is a case. A column of numbers is at
/// most an answer, and so becomes a comment. Anything else, such as printed boards, is left out.
QString printedBy(const QJsonValue& cell) {
    static const QRegularExpression row(R"(\d[ \t,]+\w)");
    static const QRegularExpression lineStart("^(?=.)", QRegularExpression::MultilineOption);
    QString text;
    for (const QJsonValue output : cell["outputs"].toArray()) {
        text += textOfCellField(output["text"]) + textOfCellField(output["data"]["text/plain"]);
    }
    if (!text.contains(row)) {
        return text.replace(lineStart, "# ");
    }
    return holdsCase(text) ? fenced(text) : QString();
}

} // namespace

QString textOfCellField(const QJsonValue& value) {
    QString text = value.toString();
    for (const QJsonValue line : value.toArray()) {
        text += line.toString();
    }
    return text.isEmpty() || text.endsWith('\n') ? text : text + '\n';
}

QString textOfNotebook(const QJsonArray& cells) {
    QStringList parts;
    for (const QJsonValue cell : cells) {
        const QString source = textOfCellField(cell["source"]);
        parts << (cell["cell_type"] == "code" ? fenced(source) + printedBy(cell) : source);
    }
    return parts.join('\n');
}

} // namespace stepboard
