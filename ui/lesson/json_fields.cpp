#include "ui/lesson/json_fields.h"

#include "ui/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stepboard {

QJsonValue JsonFields::take(const QString& key) {
    taken_ << key;
    return object_.value(key);
}

QJsonValue JsonFields::take(const QString& key, QJsonValue::Type type) {
    QJsonValue value = take(key);
    if (!value.isUndefined() && value.type() != type) {
        const std::map<QJsonValue::Type, QString> names{{QJsonValue::Bool, "true|false"},
                                                        {QJsonValue::Double, Text::tr("a number")},
                                                        {QJsonValue::String, Text::tr("text in quotes")},
                                                        {QJsonValue::Array, Text::tr("a list in [ ]")},
                                                        {QJsonValue::Object, Text::tr("fields in { }")}};
        require(false, key, names.at(type));
    }
    return value;
}

std::vector<JsonFields> JsonFields::takeObjects(const QString& key) {
    std::vector<JsonFields> objects;
    for (const auto each : take(key, QJsonValue::Array).toArray()) {
        require(each.isObject(), key, Text::tr("fields in { }"));
        objects.push_back(nested(each.toObject()));
    }
    return objects;
}

int JsonFields::takeChoice(const QString& key, const QStringList& ids) {
    const qsizetype index = ids.indexOf(take(key).toString());
    require(index >= 0, key, ids.join('|'));
    return static_cast<int>(std::max<qsizetype>(index, 0));
}

std::optional<QPointF> JsonFields::takePair(const QString& key) {
    const QJsonValue value = take(key);
    const QJsonArray pair = value.isString()
                                ? QJsonDocument::fromJson('[' + value.toString().toUtf8() + ']').array()
                                : value.toArray();
    const bool isPair = pair.size() == 2 && pair[0].isDouble() && pair[1].isDouble();
    require(isPair || value.isUndefined(), key, Text::tr("two numbers, as in [2, 3] or \"2,3\""));
    return isPair ? std::optional(QPointF(pair[0].toDouble(), pair[1].toDouble())) : std::nullopt;
}

std::optional<qint64> JsonFields::takeInteger(const QString& key, qint64 low, qint64 high) {
    const QJsonValue value = take(key);
    const qint64 number = value.toInteger(low - 1);
    const bool fits = number >= low && number <= high;
    require(fits || value.isUndefined(), key, fill(Text::tr("a whole number from %1 to %2"), low, high));
    return fits ? std::optional(number) : std::nullopt;
}

std::optional<QStringList> JsonFields::takeStrings(const QString& key) {
    const QJsonValue list = take(key, QJsonValue::Array);
    QStringList names;
    for (const auto name : list.toArray()) {
        require(name.isString(), key, Text::tr("text in quotes"));
        names << name.toString();
    }
    return list.isArray() ? std::optional(names) : std::nullopt;
}

void JsonFields::require(bool condition, const QString& key, const QString& expected) {
    if (condition) {
        return;
    }
    const QJsonValue value = object_.value(key);
    const QString json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).chopped(1).mid(1);
    setError(key, value.isUndefined() ? fill(Text::tr("expected %1, but it is missing"), expected)
                                      : expectedButFound(expected, value.toString(json)));
}

void JsonFields::setError(const QString& key, const QString& cause) {
    if (error_.isEmpty()) {
        error_ = fill("“%1”: %2", key, cause);
    }
}

void JsonFields::finish() {
    for (const QString& key : keys()) {
        if (!taken_.contains(key)) {
            setError(key, fill(Text::tr("unknown field; the allowed fields are %1"), taken_.join(", ")));
        }
    }
}

void putUnlessDefault(QJsonObject& object, const QString& key, const QJsonValue& value,
                      const QJsonValue& defaultValue) {
    if (value != defaultValue) {
        object[key] = value;
    }
}

} // namespace stepboard
