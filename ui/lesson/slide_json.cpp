#include "ui/lesson/slide_json.h"

#include "ui/base/text.h"
#include "ui/lesson/view_json.h"
#include "ui/problems/problems.h"
#include "ui/scene/aside.h"

#include <QJsonArray>

namespace stepboard {
namespace {

constexpr int largestNumber = std::numeric_limits<int>::max();
// In the order of their enumerations.
QStringList tipIds() {
    return {"pen", "highlighter"};
}
QStringList anchorIds() {
    return {"page", "first-grid", "second-grid"};
}

LocalText textOf(const QJsonValue& value, JsonFields& fields, const QString& key) {
    const QJsonObject languages =
        value.isObject() || value.isUndefined() ? value.toObject() : QJsonObject{{"", value}};
    QMap<QString, QString> texts;
    for (const QString& code : languages.keys()) {
        fields.require(languages[code].isString(), key,
                       Text::tr("text in quotes, or a text for each language"));
        texts[code] = languages[code].toString();
    }
    return LocalText(texts);
}

void parseFigure(JsonFields& fields, Slide& slide) {
    slide.note = takeText(fields, "note");
    auto text = std::make_shared<std::string>();
    for (const auto line : fields.take("input", QJsonValue::Array).toArray()) {
        fields.require(line.isString(), "input", Text::tr("text in quotes for each line"));
        *text += line.toString().toStdString() + '\n';
    }
    slide.input = std::move(text);
    parseView(fields.takeObject("view"), slide);
    slide.question = fields.take("question", QJsonValue::String).toString();
    slide.plays = fields.take("play", QJsonValue::Bool).toBool();
    slide.until = fields.takeWhole("until", 0, largestNumber);
    slide.stride = fields.takeWhole("stride", 1, largestNumber).value_or(1);
    slide.controls = fields.takeNames("controls").value_or(QStringList());
    const auto known = listOf<QStringList>(slide.problem->settings(), &Setting::id);
    fields.require(std::ranges::all_of(slide.controls, [&](const QString& id) { return known.contains(id); }),
                   "controls", known.join('|'));
}

void putFigure(QJsonObject& json, const Slide& slide) {
    QStringList input = toText(*slide.input).split('\n');
    if (input.back().isEmpty()) {
        input.removeLast();
    }
    json["problem"] = slide.problem->id();
    json["input"] = QJsonArray::fromStringList(input);
    put(json, "note", jsonOf(slide.note), "");
    put(json, "view", viewOf(slide), QJsonObject());
    put(json, "question", slide.question, "");
    put(json, "play", slide.plays, false);
    put(json, "until", static_cast<qint64>(slide.until.value_or(-1)), -1);
    put(json, "stride", static_cast<qint64>(slide.stride), 1);
    put(json, "controls", QJsonArray::fromStringList(slide.controls), QJsonArray());
}

Pictures parsePictures(JsonFields fields) {
    Pictures pictures;
    for (const QString& name : fields.keys()) {
        const auto bytes =
            QByteArray::fromBase64Encoding(fields.take(name, QJsonValue::String).toString().toLatin1(),
                                           QByteArray::AbortOnBase64DecodingErrors);
        fields.require(static_cast<bool>(bytes), name, Text::tr("a PNG or JPEG file in Base64"));
        pictures[name] = *bytes;
    }
    return pictures;
}

Poll parsePoll(JsonFields fields) {
    Poll poll;
    for (const auto option : fields.take("options", QJsonValue::Array).toArray()) {
        poll.options.push_back(textOf(option, fields, "options"));
    }
    fields.require(poll.options.empty() || Ballot::optionCounts.contains(countOf(poll.options)), "options",
                   Text::tr("two to four options"));
    if (const auto right = fields.takeWhole("right", 1, countOf(poll.options))) {
        poll.right = static_cast<int>(*right) - 1;
    }
    poll.why = takeText(fields, "why");
    fields.finish();
    return poll;
}

QJsonObject jsonOf(const Poll& poll) {
    const auto options = listOf<QJsonArray>(poll.options, qOverload<const LocalText&>(stepboard::jsonOf));
    QJsonObject json;
    put(json, "options", options, QJsonArray());
    put(json, "right", poll.right.value_or(-1) + 1, 0);
    put(json, "why", stepboard::jsonOf(poll.why), "");
    return json;
}

InkStroke parseStroke(JsonFields fields) {
    const auto takeOneOf = [&](const QString& key, const QStringList& ids) {
        const qsizetype index = ids.indexOf(fields.take(key).toString());
        fields.require(index >= 0, key, ids.join('|'));
        return std::max<qsizetype>(0, index);
    };
    InkStroke stroke{static_cast<InkStroke::Tip>(takeOneOf("tip", tipIds())),
                     static_cast<InkStroke::Anchor>(takeOneOf("on", anchorIds()))};
    for (const QString& pair :
         fields.take("points", QJsonValue::String).toString().split(' ', Qt::SkipEmptyParts)) {
        constexpr double furthest = 1e7;
        bool hasX = false;
        bool hasY = false;
        const QPointF point(pair.section(',', 0, 0).toDouble(&hasX), pair.section(',', 1).toDouble(&hasY));
        if (!hasX || !hasY || !(point.manhattanLength() < furthest)) {
            fields.refuse("points", expectedButFound("x,y", pair));
        }
        stroke.points << point;
    }
    fields.finish();
    return stroke;
}

QJsonObject jsonOf(const InkStroke& stroke) {
    QStringList points;
    for (const QPointF point : stroke.points) {
        points << QString::number(point.x(), 'g', 8) + ',' + QString::number(point.y(), 'g', 8);
    }
    return {{"tip", tipIds()[static_cast<int>(stroke.tip)]},
            {"on", anchorIds()[static_cast<int>(stroke.anchor)]},
            {"points", points.join(' ')}};
}

} // namespace

LocalText takeText(JsonFields& fields, const QString& key) {
    return textOf(fields.take(key), fields, key);
}

QJsonValue jsonOf(const LocalText& text) {
    QJsonObject languages;
    for (auto entry = text.byLanguage().begin(); entry != text.byLanguage().end(); ++entry) {
        languages[entry.key()] = entry.value();
    }
    return languages.isEmpty() || (languages.size() == 1 && languages.contains("")) ? QJsonValue(text.get())
                                                                                    : languages;
}

Slide parseSlide(JsonFields fields) {
    Slide slide{takeText(fields, "title")};
    if (const QJsonValue id = fields.take("problem"); !id.isUndefined() || fields.keys().contains("input")) {
        slide.problem = findProblemUi(id.toString());
        fields.require(slide.problem != nullptr, "problem", idsOf(problemOptions()).join('|'));
    }
    if (slide.problem) {
        parseFigure(fields, slide);
    }
    slide.words = takeText(fields, "words");
    slide.revealsItems = fields.take("byItem", QJsonValue::Bool).toBool();
    slide.pictures = parsePictures(fields.takeObject("pictures"));
    if (const QJsonValue vote = fields.take("vote", QJsonValue::Object); vote.isObject()) {
        slide.vote = parsePoll(fields.within(vote.toObject()));
    }
    for (const auto stroke : fields.take("ink", QJsonValue::Array).toArray()) {
        slide.ink << parseStroke(fields.within(stroke.toObject()));
    }
    slide.speakerNotes = takeText(fields, "speakerNotes");
    slide.minutes = static_cast<int>(fields.takeWhole("minutes", 0, Slide::mostMinutes).value_or(0));
    fields.finish();
    return slide;
}

QJsonObject jsonOf(const Slide& slide) {
    QJsonObject json;
    if (slide.problem) {
        putFigure(json, slide);
    }
    QJsonObject pictures;
    for (const auto& [name, bytes] : slide.pictures.asKeyValueRange()) {
        pictures[name] = QString::fromLatin1(bytes.toBase64());
    }
    const auto ink = listOf<QJsonArray>(slide.ink, [](const InkStroke& stroke) { return jsonOf(stroke); });
    put(json, "title", jsonOf(slide.title), "");
    put(json, "words", jsonOf(slide.words), "");
    put(json, "byItem", slide.revealsItems, false);
    put(json, "pictures", pictures, QJsonObject());
    put(json, "ink", ink, QJsonArray());
    put(json, "speakerNotes", jsonOf(slide.speakerNotes), "");
    put(json, "minutes", slide.minutes, 0);
    if (slide.vote) {
        json["vote"] = jsonOf(*slide.vote);
    }
    return json;
}

} // namespace stepboard
