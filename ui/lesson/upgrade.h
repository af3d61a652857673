#pragma once

#include <QJsonObject>

// Converts lessons of earlier format versions to the current one.
namespace stepboard {

/// Returns a slide of that format version as the present version would store it. What is damaged is left for
/// the parser to refuse.
QJsonObject upgradedSlide(QJsonObject slide, int version);

/// Converts the CommonMark of format 2 to markup that looks the same in format 3. Most texts need no change.
/// Code and list numbers that format 2 showed wrongly, such as `2**10`, come back as they were typed.
QString upgradedMarkdown(const QString& commonMark);

} // namespace stepboard
