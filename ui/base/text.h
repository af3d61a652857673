#pragma once

#include "engine/core/cell.h"
#include "ui/base/outcome.h"

#include <QString>
#include <QStringList>

#include <concepts>
#include <string_view>

/// The one translation context. It is outside the namespace so that Linguist's name for it is just `Text`.
struct Text {
    /// In the language of this thread (language.h).
    static QString tr(const char* source, const char* disambiguation = nullptr);
};

namespace stepboard {

/// With thousands separators, which English and Korean write alike.
QString grouped(qint64 number);
/// `(3, 7)`. Never grouped: that comma would read as a third number.
QString pairText(int first, int second);

/// `10⁻⁷`
QString powerOfTen(int exponent);
/// `2.5 × 10⁻⁷`, from the number's common logarithm.
QString scientific(double log10);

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
    return grouped(static_cast<qint64>(number));
}

QString fillIn(const QString& pattern, const QStringList& values);

/// Replaces `%1` to `%9` in one pass, so that a `%2` in a user's file name stays text.
template <typename... Values>
QString fill(const QString& pattern, const Values&... values) {
    return fillIn(pattern, {toText(values)...});
}

/// `one` when the count is 1, and otherwise `many` with the count for its `%1`.
QString counted(qint64 count, const QString& one, const QString& many);

/// "expected 0..9, but found “x”", with a long `found` cut short.
QString expectedButFound(const QString& expected, const QString& found);

/// Returns a path as the user's system writes it, or `<stdin>` for `-`.
QString displayName(const QString& path);
/// Puts the file's name in front of a failure's message.
Failure about(const QString& path, Failure failure);

/// With U+FFFD for each character that a terminal would obey, or that XML forbids.
QString printable(QString text);

/// For the places where Qt would take a user's text as markup: tooltips, and menus and tabs.
QString plainTooltip(const QString& text);
QString withoutMnemonic(QString text);

} // namespace stepboard
