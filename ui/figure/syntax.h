#pragma once

#include "ui/figure/canvas.h"

#include <vector>

namespace stepboard {

/// A range of characters in a line of code that has one highlighting colour.
struct SyntaxRun {
    enum class Kind : std::uint8_t { Plain, Keyword, Literal, Comment };
    int start = 0;
    int length = 0;
    Kind kind = Kind::Plain;
};

/// Splits one line of C++, Java or Python into runs. Together they cover the whole line, in order. One simple
/// pattern serves all three languages: outside quotes, `//` or `# ` always starts a comment, and `/* */` is
/// not recognized.
std::vector<SyntaxRun> syntaxRunsOf(const QString& line);
QColor colourOf(const Theme& theme, SyntaxRun::Kind kind);
/// Draws one line of code with syntax highlighting, left-aligned in `row`. `size` is the font size. Only the
/// first 200 characters are drawn.
void paintCodeLine(Canvas& canvas, const QRectF& row, const QString& line, int size);

} // namespace stepboard
