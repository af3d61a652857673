#pragma once

#include <QJsonObject>
#include <QPointF>

#include <optional>

namespace stepboard {

/// Reads the fields of one object, and remembers in `fault` the first that is not as it should be. A field
/// that is absent keeps its default; one that is unknown is a fault, since saving would lose it.
class JsonFields {
public:
    JsonFields(const QJsonValue& value, const QString& name, QString& fault);

    QJsonValue take(const QString& key);
    QJsonValue take(const QString& key, QJsonValue::Type type);
    std::optional<QPointF> takePair(const QString& key);
    /// Those not taken yet.
    QStringList keys() const { return object_.keys(); }

    void require(bool holds, const QString& key);
    void finish() { require(object_.isEmpty(), keys().value(0)); }

private:
    QJsonObject object_;
    QString& fault_;
};

} // namespace stepboard
