#pragma once

#include "ui/base/outcome.h"

#include <QJsonDocument>

#include <string_view>

// The JSON test files of editor extensions such as CPH: `{"tests": [{"input": …, "output": …}]}`, or that
// list alone.
namespace stepboard {

/// Parses a JSON object or array, whether or not it is a test file. A failure names the line and the column,
/// which is counted in bytes.
Outcome<QJsonDocument> parseJson(const QByteArray& json);

/// Returns whether the text starts like a JSON object or a list of objects. It does not parse it.
bool looksLikeJson(std::string_view text);
/// Returns whether the JSON has the shape of a test file.
bool hasTests(const QJsonDocument& document);

/// Returns the tests as plain text, under the headings `Input 1`, `Output 1` and so on. Fails if there are
/// none, or if one has no input.
Outcome<QString> unwrapTests(const QJsonDocument& document);
/// Turns a text from `unwrapTests` back into JSON, keeping every other field of the `original` JSON. The
/// number in an `Input` heading says which original test it is; with a repeated, unknown or missing number it
/// is a new test, which gets an `id` of its own.
QByteArray wrapTests(const QString& text, const QByteArray& original);

} // namespace stepboard
