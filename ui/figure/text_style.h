#pragma once

#include <QColor>
#include <QFont>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace stepboard {

enum class FontFace : std::uint8_t { Regular, Bold, Mono, Italic, BoldItalic };
/// Whether text stands on the line, or is raised as a power or lowered as an index.
enum class Script : std::uint8_t { Normal, Raised, Lowered };
/// What a part of a program is, which decides its colour.
enum class CodeToken : std::uint8_t { Plain, Keyword, Literal, Comment };

struct TextStyle {
    int size = 0; ///< The font size, in figure units.
    QColor colour{};
    FontFace face = FontFace::Regular;
};

/// Returns the font for a face and size. It is unhinted, so that widths scale exactly and one layout works
/// for every size and device.
QFont fontOf(FontFace face, int pixelSize);
/// Returns the text as it is drawn: in Unicode NFC, with unprintable characters replaced. The fonts are used
/// without shaping, so decomposed Hangul (as macOS writes it) would otherwise appear as separate letters.
QString normalizeText(const QString& text);
bool hasHangulFont();

/// Returns the width of one line of text, in the same units as the font size.
double textWidth(const QString& text, const TextStyle& style);
/// Returns the width of a number with this many digits, at font size `size`. All digits are equally wide.
double digitsWidth(int digits, int size);
/// Returns the number of decimal digits of a non-negative number.
int digitCount(qint64 number);

/// Wraps text to `width` and returns at most the first `maxLines` lines; the rest costs no time. It breaks at
/// spaces and line breaks, and inside a word only if the word is wider than the line. Korean is also broken
/// between words, which reads better than between syllables.
QStringList wrapText(const QString& text, const TextStyle& style, double width, int maxLines);
/// A part of a paragraph that has one look.
struct TextRun {
    QString text;
    FontFace face = FontFace::Regular;
    Script script = Script::Normal;
    CodeToken token = CodeToken::Plain;
    QString link{}; ///< An http or https address, percent-encoded. Empty for text that is no link.

    bool operator==(const TextRun&) const = default;
    /// Returns a run with the same look and another text.
    TextRun withText(QString other) const { return {std::move(other), face, script, token, link}; }
    /// Returns its font size in a paragraph of this size. Powers and indices are smaller.
    int sizeIn(int size) const { return script == Script::Normal ? size : (size * 7 + 5) / 10; }
};
using TextRuns = std::vector<TextRun>;
/// Appends a run, as part of the last one if they look alike. An empty run is dropped.
void appendRun(TextRuns& runs, const TextRun& run);
/// Wraps a paragraph that has several looks in the same way, and returns the runs of each line.
std::vector<TextRuns> wrapText(const TextRuns& runs, int size, double width, int maxLines);

/// Returns the text unchanged if it fits `width`, and otherwise shortened with `…` at the end.
QString elideText(const QString& text, const TextStyle& style, double width);

} // namespace stepboard
