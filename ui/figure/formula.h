#pragma once

#include "ui/figure/text_style.h"

namespace stepboard {

/// A formula, set as ordinary runs of text.
struct ParsedFormula {
    TextRuns runs{};
    QStringList unknownCommands{}; ///< Such as `\foo`. They stay in the runs as they were typed.
};

/// Parses the subset of TeX that docs/lesson-format.md describes. A letter that stands alone is set in
/// italics, and spaces stay as they were typed. It takes time proportional to the length of the text.
ParsedFormula parseFormula(const QString& tex, bool isBold);

/// Returns TeX that shows this text literally.
QString escapeFormula(QString text);

} // namespace stepboard
