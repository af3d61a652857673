#include "ui/figure/type.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QHash>

#include <array>

namespace stepboard {
namespace {

constexpr int measuringSize = 64;
constexpr int mostRemembered = 4000;

QString firstInstalled(const QStringList& families, QFontDatabase::SystemFont fallback) {
    for (const QString& family : families) {
        if (QFontDatabase::hasFamily(family)) {
            return family;
        }
    }
    return QFontDatabase::systemFont(fallback).family();
}

/// The longest start of `text` that fits, and at least one character.
qsizetype fittingLength(const QString& text, const Type& type, double width) {
    qsizetype fits = 1;
    for (qsizetype tooLong = text.size() + 1; tooLong - fits > 1;) {
        const qsizetype middle = (fits + tooLong) / 2;
        (textWidth(text.left(middle), type) <= width ? fits : tooLong) = middle;
    }
    return fits < text.size() && text[fits].isLowSurrogate() ? fits + 1 : fits;
}

} // namespace

QFont fontOf(Face face, int pixelSize) {
    static const QString sans = firstInstalled(
        {"Noto Sans CJK KR", "Noto Sans KR", "NanumGothic", "Malgun Gothic", "Apple SD Gothic Neo"},
        QFontDatabase::GeneralFont);
    static const QString mono = firstInstalled(
        {"Noto Sans Mono CJK KR", "NanumGothicCoding", "Consolas", "Menlo"}, QFontDatabase::FixedFont);
    QFont font(QStringList{face == Face::Mono ? mono : sans});
    font.setPixelSize(std::max(1, pixelSize));
    font.setBold(face == Face::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps digits beside Latin letters for variants that have no character, and a PDF's text would
    // lose them.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

bool hasHangulFont() {
    return !QFontDatabase::families(QFontDatabase::Korean).isEmpty();
}

double textWidth(const QString& text, const Type& type) {
    thread_local std::array<QHash<QString, double>, 3> remembered;
    QHash<QString, double>& widths = remembered[static_cast<int>(type.face)];
    auto found = widths.constFind(text);
    if (found == widths.constEnd()) {
        if (widths.size() > mostRemembered) {
            widths.clear();
        }
        found = widths.insert(
            text, QFontMetricsF(fontOf(type.face, measuringSize)).horizontalAdvance(composed(text)));
    }
    return *found * type.size / measuringSize;
}

double digitsWidth(int digits, int size) {
    return digits * textWidth(QStringLiteral("0"), {size});
}

int digitCount(qint64 number) {
    int digits = 1;
    for (; number >= 10; number /= 10) {
        ++digits;
    }
    return digits;
}

QStringList wrapped(const QString& text, const Type& type, double width) {
    const double space = textWidth(" ", type);
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        QString line;
        double used = 0;
        // A pair such as (3, 7) stays on one line, and so does a sum.
        bool continues = false;
        QStringList words;
        for (const QString& word : paragraph.split(' ', Qt::SkipEmptyParts)) {
            const bool isSign = word.size() == 1 && QStringView(u"+−×=≤").contains(word.front());
            if (continues || (isSign && !words.isEmpty())) {
                words.back() += ' ' + word;
            } else {
                words << word;
            }
            continues = isSign || (word.contains('(') && word.endsWith(',') && !word.contains(')'));
        }
        for (QString word : words) {
            if (!line.isEmpty() && used + space + textWidth(word, type) > width) {
                lines << std::exchange(line, {});
            }
            while (word.size() > 1 && textWidth(word, type) > width) {
                const qsizetype length = fittingLength(word, type, width);
                lines << word.left(length);
                word.remove(0, length);
            }
            used = (line.isEmpty() ? 0 : used + space) + textWidth(word, type);
            line += line.isEmpty() ? word : ' ' + word;
        }
        lines << line;
    }
    return lines;
}

QString elided(const QString& text, const Type& type, double width) {
    if (textWidth(text, type) <= width + 0.5) {
        return text;
    }
    return text.left(fittingLength(text, type, width - textWidth("…", type))) + "…";
}

} // namespace stepboard
