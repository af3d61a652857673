#include "ui/files/cph_file.h"

#include "ui/base/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace stepboard {
namespace {

QJsonArray testsOf(const QJsonDocument& document) {
    return document.isArray() ? document.array() : document["tests"].toArray();
}

QString endingInLineBreak(const QString& text) {
    return text.isEmpty() || text.endsWith('\n') ? text : text + '\n';
}

} // namespace

bool hasTests(const QJsonDocument& document) {
    return document["tests"].isArray() || document[0].toObject().contains("input");
}

bool looksLikeJson(std::string_view text) {
    static const QRegularExpression opening(R"(\A\s*(\[\s*)?\{\s*")");
    return opening.match(toText(text.substr(0, 200))).hasMatch();
}

Outcome<QJsonDocument> parseJson(const QByteArray& json) {
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull()) {
        const QByteArray before = json.left(error.offset);
        return Failure{fill(Text::tr("the JSON is damaged at line %1, column %2: %3"), before.count('\n') + 1,
                            before.size() - before.lastIndexOf('\n'), error.errorString())};
    }
    return document;
}

Outcome<QString> unwrapTests(const QJsonDocument& document) {
    const QJsonArray tests = testsOf(document);
    QString text;
    for (qsizetype index = 0; index < tests.size(); ++index) {
        if (!tests[index]["input"].isString()) {
            return Failure{fill(Text::tr("expected text in the “input” field of JSON test %1"), index + 1)};
        }
        text += QString("Input %1\n").arg(index + 1) + endingInLineBreak(tests[index]["input"].toString());
        if (const QString output = tests[index]["output"].toString(); !output.trimmed().isEmpty()) {
            text += QString("Output %1\n").arg(index + 1) + endingInLineBreak(output);
        }
    }
    if (tests.isEmpty()) {
        return Failure{Text::tr("expected a list of “tests” in the JSON, but found none")};
    }
    return text;
}

QByteArray wrapTests(const QString& text, const QByteArray& original) {
    static const QRegularExpression heading(R"(^(Input|Output) *(\d*) *(\n|\z))",
                                            QRegularExpression::MultilineOption);
    const QJsonDocument document = QJsonDocument::fromJson(original);
    const QJsonArray before = testsOf(document);
    qint64 lastId = 0;
    for (const QJsonValue test : before) {
        lastId = std::max(lastId, test["id"].toInteger());
    }
    QSet<qsizetype> taken;
    QList<QJsonObject> tests;
    const auto store = [&](const QRegularExpressionMatch& match, const QString& body) {
        const QString field = match.hasMatch() ? match.captured(1).toLower() : "input";
        if (field == "input" || tests.isEmpty()) {
            // A heading that was copied with its test names an old one a second time.
            const qsizetype old = match.captured(2).toInt() - 1;
            const bool isNew = before.at(old).isUndefined() || taken.contains(old);
            tests << (isNew ? QJsonObject{{"id", ++lastId}} : before.at(old).toObject());
            taken << old;
            tests.back()["output"] = "";
        }
        tests.back()[field] = tests.back()["output"].toString() + body;
    };
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : heading.globalMatch(text)) {
        const qsizetype start = last.hasMatch() ? last.capturedEnd() : 0;
        if (last.hasMatch() || match.capturedStart() > 0) {
            store(last, text.mid(start, match.capturedStart() - start));
        }
        last = match;
    }
    store(last, text.mid(last.hasMatch() ? last.capturedEnd() : 0));

    const auto list = mapToList<QJsonArray>(tests, std::identity());
    QJsonObject whole = document.object();
    whole["tests"] = list;
    const bool indented = original.trimmed().contains('\n');
    return (document.isArray() ? QJsonDocument(list) : QJsonDocument(whole))
        .toJson(indented ? QJsonDocument::Indented : QJsonDocument::Compact);
}

} // namespace stepboard
