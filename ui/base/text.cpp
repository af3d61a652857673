#include "ui/base/text.h"

#include "ui/base/language.h"

#include <QDir>
#include <QLocale>

#include <cmath>

QString Text::tr(const char* source, const char* disambiguation) {
    return stepboard::translate("Text", source, disambiguation);
}

namespace stepboard {

QString formatThousands(qint64 number) {
    static const QLocale english(QLocale::English);
    return english.toString(number);
}

QString pairText(int first, int second) {
    return QString("(%1, %2)").arg(first).arg(second);
}

QString powerOfTen(int exponent) {
    const QString raised = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    QString text = exponent < 0 ? "10⁻" : "10";
    for (const QChar digit : QString::number(std::abs(exponent))) {
        text += raised[digit.digitValue()];
    }
    return text;
}

QString scientificFromLog10(double log10) {
    // Rounding 9.96 must carry into the exponent.
    const int exponent = static_cast<int>(std::floor(log10 - std::log10(0.995)));
    return QString::number(std::pow(10, log10 - exponent), 'f', 1) + " × " + powerOfTen(exponent);
}

QString fillFromList(const QString& pattern, const QStringList& values) {
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int index =
            pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() - 1 : -1;
        if (index >= 0 && index < values.size()) {
            result += values[index];
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

QString singularOrPlural(qint64 count, const QString& one, const QString& many) {
    return count == 1 ? one : fill(many, count);
}

QString expectedButFound(const QString& expected, const QString& found) {
    constexpr int longest = 60;
    return fill(Text::tr("expected %1, but found %2"), expected,
                fill(found.size() > longest ? "“%1…”" : "“%1”", found.left(longest)));
}

QString displayPath(const QString& path) {
    return path == "-" ? "<stdin>" : QDir::toNativeSeparators(path);
}

Failure fileError(const QString& path, Failure failure) {
    failure.message.prepend(displayPath(path) + ": ");
    return failure;
}

QString printable(QString text) {
    // Half of a surrogate pair is no character, and the conversion replaces it.
    const QList<uint> characters = text.isValidUtf16() ? QList<uint>() : text.toUcs4();
    text = characters.isEmpty() ? text : QString::fromStdU32String({characters.begin(), characters.end()});
    for (QChar& c : text) {
        const bool isControl = c.category() == QChar::Other_Control && c != '\n' && c != '\t';
        if (isControl || c.unicode() >= 0xFFFE) {
            c = QChar::ReplacementCharacter;
        }
    }
    return text;
}

QString plainTooltip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString escapeMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace stepboard
