#include "ui/lesson/slide_json.h"

#include "ui/base/text.h"
#include "ui/lesson/view_json.h"
#include "ui/problems/problems.h"
#include "ui/scene/challenge_pages.h"
#include "ui/scene/side_text.h"

#include <QJsonArray>

namespace stepboard {
namespace {

constexpr int largestNumber = std::numeric_limits<int>::max();
// In the order of their enumerations.
QStringList tipIds() {
    return {"pen", "highlighter"};
}
QStringList inkColourIds() {
    return {"red", "purple", "blue", "black"};
}
QStringList anchorIds() {
    return {"page", "first-grid", "second-grid"};
}

LocalizedText textOf(const QJsonValue& value, JsonFields& fields, const QString& key) {
    const QJsonObject languages =
        value.isObject() || value.isUndefined() ? value.toObject() : QJsonObject{{"", value}};
    QMap<QString, QString> texts;
    for (const QString& code : languages.keys()) {
        fields.require(languages[code].isString(), key,
                       Text::tr("text in quotes, or a text for each language"));
        texts[code] = languages[code].toString();
    }
    return LocalizedText(texts);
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
    slide.question = fields.takeString("question");
    slide.isGame = fields.takeBool("play");
    slide.challenge = fields.takeString("breakIt");
    if (!slide.challenge.isEmpty()) {
        const QStringList mistakes = challengesOf(*slide.problem);
        fields.require(mistakes.contains(slide.challenge), "breakIt", mistakes.join('|'));
        fields.require(slide.question.isEmpty() && !slide.isGame && !fields.keys().contains("vote"),
                       "breakIt", Text::tr("no question, vote or game on the same slide"));
    }
    slide.endStep = fields.takeInteger("until", 0, largestNumber);
    slide.stride = fields.takeInteger("stride", 1, largestNumber).value_or(1);
    slide.controls = fields.takeStrings("controls").value_or(QStringList());
    const auto known = mapToList<QStringList>(slide.problem->settings(), &Setting::id);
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
    putUnlessDefault(json, "note", jsonOf(slide.note), "");
    putUnlessDefault(json, "view", viewJsonOf(slide), QJsonObject());
    putUnlessDefault(json, "question", slide.question, "");
    putUnlessDefault(json, "play", slide.isGame, false);
    putUnlessDefault(json, "breakIt", slide.challenge, "");
    putUnlessDefault(json, "until", static_cast<qint64>(slide.endStep.value_or(-1)), -1);
    putUnlessDefault(json, "stride", static_cast<qint64>(slide.stride), 1);
    putUnlessDefault(json, "controls", QJsonArray::fromStringList(slide.controls), QJsonArray());
}

PictureFiles parsePictures(JsonFields fields) {
    PictureFiles pictures;
    for (const QString& name : fields.keys()) {
        const auto bytes = QByteArray::fromBase64Encoding(fields.takeString(name).toLatin1(),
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
    fields.require(poll.options.empty() || Ballot::allowedOptionCounts.contains(countOf(poll.options)),
                   "options", Text::tr("two to five options"));
    if (const auto right = fields.takeInteger("right", 1, countOf(poll.options))) {
        poll.correctOption = static_cast<int>(*right) - 1;
    }
    poll.explanation = takeText(fields, "why");
    fields.finish();
    return poll;
}

QJsonObject jsonOf(const Poll& poll) {
    const auto options =
        mapToList<QJsonArray>(poll.options, qOverload<const LocalizedText&>(stepboard::jsonOf));
    QJsonObject json;
    putUnlessDefault(json, "options", options, QJsonArray());
    putUnlessDefault(json, "right", poll.correctOption.value_or(-1) + 1, 0);
    putUnlessDefault(json, "why", stepboard::jsonOf(poll.explanation), "");
    return json;
}

InkStroke parseStroke(JsonFields fields) {
    InkStroke stroke{static_cast<InkStroke::Tip>(fields.takeChoice("tip", tipIds())),
                     static_cast<InkStroke::Anchor>(fields.takeChoice("on", anchorIds()))};
    if (fields.keys().contains("colour")) {
        stroke.colour = static_cast<InkStroke::Colour>(fields.takeChoice("colour", inkColourIds()));
    }
    for (const QString& pair : fields.takeString("points").split(' ', Qt::SkipEmptyParts)) {
        constexpr double furthest = 1e7;
        bool hasX = false;
        bool hasY = false;
        const QPointF point(pair.section(',', 0, 0).toDouble(&hasX), pair.section(',', 1).toDouble(&hasY));
        if (!hasX || !hasY || !(point.manhattanLength() < furthest)) {
            fields.setError("points", expectedButFound("x,y", pair));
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
    QJsonObject json{{"tip", tipIds()[static_cast<int>(stroke.tip)]},
                     {"on", anchorIds()[static_cast<int>(stroke.anchor)]},
                     {"points", points.join(' ')}};
    putUnlessDefault(json, "colour", inkColourIds()[static_cast<int>(stroke.colour)], "red");
    return json;
}

} // namespace

LocalizedText takeText(JsonFields& fields, const QString& key) {
    return textOf(fields.take(key), fields, key);
}

QJsonValue jsonOf(const LocalizedText& text) {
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
    slide.bodyText = takeText(fields, "words");
    slide.revealsByItem = fields.takeBool("byItem");
    slide.isCover = fields.takeBool("cover");
    slide.pictures = parsePictures(fields.takeObject("pictures"));
    if (const QJsonValue vote = fields.take("vote", QJsonValue::Object); vote.isObject()) {
        slide.vote = parsePoll(fields.nested(vote.toObject()));
    }
    for (const auto stroke : fields.take("ink", QJsonValue::Array).toArray()) {
        slide.ink << parseStroke(fields.nested(stroke.toObject()));
    }
    slide.speakerNotes = takeText(fields, "speakerNotes");
    slide.minutes = static_cast<int>(fields.takeInteger("minutes", 0, Slide::maxMinutes).value_or(0));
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
    const auto ink = mapToList<QJsonArray>(slide.ink, [](const InkStroke& stroke) { return jsonOf(stroke); });
    putUnlessDefault(json, "title", jsonOf(slide.title), "");
    putUnlessDefault(json, "words", jsonOf(slide.bodyText), "");
    putUnlessDefault(json, "byItem", slide.revealsByItem, false);
    putUnlessDefault(json, "cover", slide.isCover, false);
    putUnlessDefault(json, "pictures", pictures, QJsonObject());
    putUnlessDefault(json, "ink", ink, QJsonArray());
    putUnlessDefault(json, "speakerNotes", jsonOf(slide.speakerNotes), "");
    putUnlessDefault(json, "minutes", slide.minutes, 0);
    if (slide.vote) {
        json["vote"] = jsonOf(*slide.vote);
    }
    return json;
}

} // namespace stepboard
