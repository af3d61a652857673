#pragma once

#include "engine/core/cell.h"
#include "ui/base/outcome.h"

#include <QString>
#include <QStringList>

#include <concepts>
#include <string_view>

/// The program's only translation context. It is outside the namespace so that Qt Linguist calls it just
/// `Text`.
struct Text {
    /// Returns an English text translated into this thread's language (see language.h).
    static QString tr(const char* source, const char* disambiguation = nullptr);
};

namespace stepboard {

/// Returns a number with thousands separators, as in `1,000`. English and Korean write them alike.
QString formatThousands(qint64 number);
/// Returns `(3, 7)`. It has no thousands separators, whose comma would look like the start of a third number.
QString pairText(int first, int second);

/// Returns a power of ten with a raised exponent, as in `10⁻⁷`.
QString powerOfTen(int exponent);
/// Returns the number that has this base-10 logarithm, written as in `2.5 × 10⁻⁷`.
QString scientificFromLog10(double log10);

/// Converts a value to text for the user: UTF-8 is decoded, a cell becomes `(row, column)`, and an integer
/// gets thousands separators.
inline QString toText(const QString& text) {
    return text;
}
inline QString toText(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QString toText(Cell cell) {
    return pairText(cell.row, cell.column);
}
QString toText(std::integral auto number) {
    return formatThousands(static_cast<qint64>(number));
}

/// Does what `fill` does, with the values in a list.
QString fillFromList(const QString& pattern, const QStringList& values);

/// Returns the pattern with `%1` to `%9` replaced by the `toText` of each value. It makes one pass, so a `%2`
/// in a user's file name stays as it is.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values) {
    return fillFromList(pattern, {toText(values)...});
}

/// Returns `one` if the count is 1, and otherwise `many` with the count in place of its `%1`.
QString singularOrPlural(qint64 count, const QString& one, const QString& many);

/// Returns a message such as "expected 0..9, but found “x”", in the current language. It adds the quotation
/// marks, and cuts `found` after 60 characters.
QString expectedButFound(const QString& expected, const QString& found);

/// Returns a path as the user's system writes it, or `<stdin>` for `-`.
QString displayPath(const QString& path);
/// Returns the failure with the file's path in front of its message.
Failure fileError(const QString& path, Failure failure);

/// Returns the text with U+FFFD in place of each character that a terminal would obey or that XML forbids.
/// Tabs and line feeds stay.
QString printable(QString text);

/// Returns a tooltip that shows the text literally, where Qt might take it for HTML.
QString plainTooltip(const QString& text);
/// Returns the text with each `&` doubled, so that a menu or a tab does not take it for a shortcut.
QString escapeMnemonics(QString text);

} // namespace stepboard
