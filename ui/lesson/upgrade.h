#pragma once

#include <QJsonObject>

// Brings what an earlier format version stored to the present one.
namespace stepboard {

/// Returns a slide of that format version as the present version would store it. What is damaged is left for
/// the parser to refuse.
QJsonObject upgradedSlide(QJsonObject slide, int version);

/// Returns words that look the same in format 3 as this CommonMark did in format 2. Most need no change. Code
/// that format 2 mangled, such as `2**10`, comes back as it was typed.
QString upgradedWords(const QString& commonMark);

} // namespace stepboard
