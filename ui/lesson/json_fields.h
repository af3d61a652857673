#pragma once

#include <QJsonObject>
#include <QPointF>

#include <optional>
#include <vector>

namespace stepboard {

/// Reads and checks the fields of one JSON object. The first invalid field is described in `error`, with what
/// was found and what is allowed; that string must start empty and outlive the reader. An absent field is no
/// error. An unknown one is, since saving would lose it, but only `finish` reports it.
class JsonFields {
public:
    JsonFields(QJsonObject object, QString& error) : object_(std::move(object)), error_(error) {}

    /// Returns a field's value, undefined if it is absent, and marks the field as known.
    QJsonValue take(const QString& key);
    /// Returns a field's value as the overload above does, and reports an error if it is present with another
    /// type. The value is returned even then.
    QJsonValue take(const QString& key, QJsonValue::Type type);
    /// Takes a field that must be an object, and returns a reader for it, which reports to the same `error`.
    /// If the field is absent or invalid, the reader has no fields. Call its own `finish` to refuse unknown
    /// fields in it.
    JsonFields takeObject(const QString& key) { return {take(key, QJsonValue::Object).toObject(), error_}; }
    /// Does the same for each object of an array.
    std::vector<JsonFields> takeObjects(const QString& key);
    QString takeString(const QString& key) { return take(key, QJsonValue::String).toString(); }
    bool takeBool(const QString& key) { return take(key, QJsonValue::Bool).toBool(); }
    /// Returns the index in `ids` of a field that must be one of them. It is 0 if the field is invalid.
    int takeChoice(const QString& key, const QStringList& ids);
    /// Returns two numbers written as `[9, 2]` or `"9,2"`. Empty if the field is absent or invalid.
    std::optional<QPointF> takePair(const QString& key);
    /// Returns an integer from `low` to `high`. Empty if the field is absent or invalid.
    std::optional<qint64> takeInteger(const QString& key, qint64 low, qint64 high);
    /// Returns an array of strings. Empty if the field is absent or is not an array.
    std::optional<QStringList> takeStrings(const QString& key);
    /// Returns a reader for a nested object, which reports to the same `error`.
    JsonFields nested(QJsonObject object) const { return {std::move(object), error_}; }
    QStringList keys() const { return object_.keys(); }

    /// Reports that the field is not what is `expected`, unless the condition is true.
    void require(bool condition, const QString& key, const QString& expected);
    /// Reports an error in a field, unless an earlier error was reported.
    void setError(const QString& key, const QString& cause);
    /// Reports an error if the object has a field that was never taken.
    void finish();

private:
    QJsonObject object_;
    QStringList taken_;
    QString& error_;
};

/// Stores a field in the object, unless its value equals the default.
void putUnlessDefault(QJsonObject& object, const QString& key, const QJsonValue& value,
                      const QJsonValue& defaultValue);

} // namespace stepboard
