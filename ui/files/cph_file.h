#pragma once

#include "ui/base/outcome.h"

#include <QJsonDocument>

#include <string_view>

// The JSON test files of editor extensions such as CPH: `{"tests": [{"input": …, "output": …}]}`, or that
// list alone.
namespace stepboard {

/// Parses any JSON. A failure names the line and the column.
Outcome<QJsonDocument> parseJson(const QByteArray& json);

/// Returns whether the text starts like a JSON object or a list of objects. It does not parse it.
bool looksLikeJson(std::string_view text);
/// Returns whether the JSON has the shape of a test file.
bool hasTests(const QJsonDocument& document);

/// Returns the tests as plain text, under the headings `Input 1`, `Output 1` and so on. Fails if there are
/// none, or if one has no input.
Outcome<QString> unwrapTests(const QJsonDocument& document);
/// Turns such a text back into JSON. Every other field of the `original` JSON is kept, and a new test gets an
/// `id` of its own.
QByteArray wrapTests(const QString& text, const QByteArray& original);

} // namespace stepboard
