#include "ui/figure/text_style.h"

#include "ui/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QHash>
#include <QRegularExpression>
#include <QTextLayout>
#include <QThreadStorage>

#include <array>

namespace stepboard {
namespace {

constexpr int measuringSize = 64;
constexpr int maxCachedWidths = 4000;

/// A package for a system that may lack the fonts brings them in a folder beside the program.
void loadOwnFonts() {
    [[maybe_unused]] static const bool once = [] {
        for (const QFileInfo& file :
             QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"})) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        return true;
    }();
}

QString firstInstalled(const QStringList& families, QFontDatabase::SystemFont fallback) {
    loadOwnFonts();
    for (const QString& family : families) {
        if (QFontDatabase::hasFamily(family)) {
            return family;
        }
    }
    return QFontDatabase::systemFont(fallback).family();
}

/// Returns the longest prefix of `text` that could fit `width`, if every character were the narrowest.
QString startOf(const QString& text, const TextStyle& style, double width) {
    constexpr double narrowest = 0.2;
    return text.left(static_cast<qsizetype>(std::max(0.0, width) / (narrowest * style.size)) + 2);
}

constexpr QChar joiner(0x2060);

/// Qt breaks where Unicode allows it. These spaces hold a pair such as (3, 7) or a sum together, and a joiner
/// each word.
QString withNoBreakHints(const QString& text) {
    static const QRegularExpression withinPair(R"((\([^ ()]*,) )");
    static const QRegularExpression withinSum(" ([+−×=≤]) ");
    static const QRegularExpression withinWord(R"((?<=\S)(?=\S))");
    return normalizeText(text)
        .replace(withinPair, "\\1\u00A0")
        .replace(withinSum, "\u00A0\\1\u00A0")
        .replace(withinWord, joiner)
        .replace('\n', QChar::LineSeparator);
}

} // namespace

QFont fontOf(FontFace face, int pixelSize) {
    static const QString sans = firstInstalled(
        {"Noto Sans CJK KR", "Noto Sans KR", "NanumGothic", "Malgun Gothic", "Apple SD Gothic Neo"},
        QFontDatabase::GeneralFont);
    static const QString mono = firstInstalled(
        {"Noto Sans Mono CJK KR", "NanumGothicCoding", "Consolas", "Menlo"}, QFontDatabase::FixedFont);
    QFont font(QStringList{face == FontFace::Mono ? mono : sans});
    font.setPixelSize(std::max(1, pixelSize));
    font.setBold(face == FontFace::Bold || face == FontFace::BoldItalic);
    font.setItalic(face == FontFace::Italic || face == FontFace::BoldItalic);
    if (font.italic()) {
        font.setLetterSpacing(QFont::PercentageSpacing, 114); // A slanted letter would touch the next one.
    }
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps digits beside Latin letters for variants that have no character, and a PDF's text would
    // lose them.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QString normalizeText(const QString& text) {
    return printable(text.normalized(QString::NormalizationForm_C));
}

bool hasHangulFont() {
    loadOwnFonts();
    return !QFontDatabase::families(QFontDatabase::Korean).isEmpty();
}

double textWidth(const QString& text, const TextStyle& style) {
    // Not `thread_local`: MinGW frees such an object before it runs the destructor.
    static QThreadStorage<std::array<QHash<QString, double>, 5>> remembered;
    QHash<QString, double>& widths = remembered.localData()[static_cast<int>(style.face)];
    auto found = widths.constFind(text);
    if (found == widths.constEnd()) {
        if (widths.size() > maxCachedWidths) {
            widths.clear();
        }
        found = widths.insert(
            text, QFontMetricsF(fontOf(style.face, measuringSize)).horizontalAdvance(normalizeText(text)));
    }
    return *found * style.size / measuringSize;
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

void appendRun(TextRuns& runs, const TextRun& run) {
    if (!runs.empty() && runs.back().withText({}) == run.withText({})) {
        runs.back().text += run.text;
    } else if (!run.text.isEmpty()) {
        runs.push_back(run);
    }
}

std::vector<TextRuns> wrapText(const TextRuns& runs, int size, double width, int maxLines) {
    QString joined;
    QList<QTextLayout::FormatRange> formats;
    for (const TextRun& run : runs) {
        const QString part = withNoBreakHints(startOf(run.text, {size}, width * maxLines));
        if (!joined.isEmpty() && !joined.back().isSpace() && !part.startsWith(' ')) {
            joined += joiner;
        }
        QTextCharFormat format;
        format.setFont(fontOf(run.face, run.sizeIn(measuringSize)));
        formats.push_back({countOf(joined), countOf(part), format});
        joined += part;
    }
    QTextLayout layout(joined, fontOf(FontFace::Regular, measuringSize));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    std::vector<TextRuns> lines;
    for (QTextLine line = layout.createLine(); line.isValid() && countOf(lines) < maxLines;
         line = layout.createLine()) {
        line.setLineWidth(width * measuringSize / size);
        lines.emplace_back();
        for (int index = 0; index < countOf(runs); ++index) {
            const int start = std::max(line.textStart(), formats[index].start);
            const int end =
                std::min(line.textStart() + line.textLength(), formats[index].start + formats[index].length);
            if (start < end) {
                lines.back().push_back(runs[index].withText(
                    joined.mid(start, end - start).remove(joiner).replace(QChar::Nbsp, ' ')));
            }
        }
    }
    layout.endLayout();
    return lines;
}

QStringList wrapText(const QString& text, const TextStyle& style, double width, int maxLines) {
    return mapToList<QStringList>(
        wrapText(TextRuns{{text, style.face}}, style.size, width, maxLines),
        [](const TextRuns& line) { return line.empty() ? QString() : line.front().text.simplified(); });
}

QString elideText(const QString& text, const TextStyle& style, double width) {
    if (textWidth(text, style) <= width + 0.5) {
        return text;
    }
    return QFontMetricsF(fontOf(style.face, measuringSize))
        .elidedText(startOf(text, style, width) + "…", Qt::ElideRight, width * measuringSize / style.size);
}

} // namespace stepboard
