#include "ui/marks/mark_json.h"

#include "ui/base/text.h"
#include "ui/lesson/slide_json.h"
#include "ui/lesson/upgrade.h"

#include <QJsonArray>

namespace stepboard {
namespace {

constexpr int longestStoredText = 50'000;
constexpr int mostStoredSteps = 100'000;

// In the order of their enumerations.
QStringList verdictIds() {
    return {"passed", "wrong", "timeout", "crash"};
}
QStringList runEndIds() {
    return {"exited", "timed-out", "crashed", "too-much-output"};
}
QStringList paragraphKindIds() {
    return {"verdict", "subheading", "plain", "muted", "code"};
}

QJsonObject jsonOf(const MarkText& text) {
    QJsonObject check = text.json;
    for (const QString& key : check.keys()) {
        if (check[key].toString().size() > longestStoredText) {
            check.remove(key);
        }
    }
    const auto report = mapToList<QJsonArray>(text.report, [](const ReportParagraph& paragraph) {
        return QJsonObject{{"kind", paragraphKindIds()[static_cast<int>(paragraph.kind)]},
                           {"text", paragraph.text}};
    });
    return {{"finding", text.finding}, {"answers", text.answers}, {"report", report}, {"check", check}};
}

MarkText parseMarkText(JsonFields fields) {
    MarkText text{.finding = fields.takeString("finding"),
                  .answers = fields.takeString("answers"),
                  .json = fields.take("check", QJsonValue::Object).toObject()};
    for (JsonFields paragraph : fields.takeObjects("report")) {
        text.report.push_back(
            {static_cast<ReportParagraph::Kind>(paragraph.takeChoice("kind", paragraphKindIds())),
             paragraph.takeString("text")});
        paragraph.finish();
    }
    fields.finish();
    return text;
}

QJsonObject jsonOf(const TracerOutput& output) {
    return {{"input", toText(output.input)},       {"trace", toText(output.stream)},
            {"maxSteps", output.maxSteps},         {"end", runEndIds()[static_cast<int>(output.run.end)]},
            {"status", output.run.status},         {"signalled", output.run.signalled},
            {"output", toText(output.run.output)}, {"errors", toText(output.run.errors)}};
}

TracerOutput parseTracerOutput(JsonFields fields) {
    TracerOutput output{fields.takeString("input").toStdString(),
                        fields.takeString("trace").toStdString(),
                        static_cast<int>(fields.takeInteger("maxSteps", 0, mostStoredSteps).value_or(0)),
                        {.end = static_cast<Run::End>(fields.takeChoice("end", runEndIds())),
                         .output = fields.takeString("output").toStdString(),
                         .errors = fields.takeString("errors").toStdString(),
                         .status = fields.take("status", QJsonValue::Double).toInt(),
                         .signalled = fields.takeBool("signalled")}};
    fields.finish();
    return output;
}

} // namespace

QJsonObject jsonOf(const Mark& mark) {
    if (!mark.error.isEmpty()) {
        return {{"error", mark.error}};
    }
    QJsonObject texts;
    for (const auto& [code, text] : mark.texts.asKeyValueRange()) {
        texts[code] = jsonOf(text);
    }
    const auto topics = mapToList<QJsonArray>(mark.topics, [](const ReviewTopic& topic) {
        return QJsonObject{
            {"name", jsonOf(topic.name)}, {"advice", jsonOf(topic.advice)}, {"hasExample", topic.hasExample}};
    });
    QJsonObject json{
        {"score", mark.score},
        {"passed", mark.passed},
        {"compiles", mark.compiles},
        {"groups", mapToList<QJsonArray>(
                       mark.groups, [](RunVerdict each) { return verdictIds()[static_cast<int>(each)]; })},
        {"texts", texts},
        {"topics", topics},
        {"lines", mapToList<QJsonArray>(mark.lines, std::identity())},
        {"recording",
         mapToList<QJsonArray>(mark.recording, [](const TracerOutput& each) { return jsonOf(each); })}};
    if (countOf(mark.input) <= longestStoredText) {
        json["input"] = toText(mark.input);
    }
    if (mark.example) {
        json["example"] = jsonOf(*mark.example);
    }
    return json;
}

Mark parseMark(JsonFields fields, const ProblemUi& problem, int slideVersion) {
    Mark mark{.error = fields.takeString("error"),
              .score = static_cast<int>(fields.takeInteger("score", 0, 100).value_or(0)),
              .passed = fields.takeBool("passed"),
              .compiles = fields.takeBool("compiles"),
              .input = fields.takeString("input").toStdString()};
    for (const QString& id : fields.takeStrings("groups").value_or(QStringList())) {
        fields.require(verdictIds().contains(id), "groups", verdictIds().join('|'));
        mark.groups.push_back(static_cast<RunVerdict>(verdictIds().indexOf(id)));
    }
    fields.require(!mark.error.isEmpty() || mark.groups.size() == problem.engine().checking().groups().size(),
                   "groups", Text::tr("a verdict for each test group"));
    JsonFields texts = fields.takeObject("texts");
    for (const QString& code : texts.keys()) {
        mark.texts[code] = parseMarkText(texts.takeObject(code));
    }
    for (JsonFields topic : fields.takeObjects("topics")) {
        mark.topics.push_back(
            {takeText(topic, "name"), takeText(topic, "advice"), topic.takeBool("hasExample")});
        topic.finish();
    }
    for (const QJsonValue line : fields.take("lines", QJsonValue::Array).toArray()) {
        mark.lines << line.toInt();
    }
    if (const QJsonValue example = fields.take("example", QJsonValue::Object); example.isObject()) {
        mark.example = parseSlide(fields.nested(upgradedSlide(example.toObject(), slideVersion)));
        fields.require(mark.example->problem == &problem, "example", problem.id());
    }
    mark.recording = mapToList<std::vector<TracerOutput>>(fields.takeObjects("recording"), parseTracerOutput);
    fields.finish();
    return mark;
}

} // namespace stepboard
