#include "ui/figure/text_lines.h"

#include "engine/core/range.h"
#include "ui/figure/syntax.h"

namespace stepboard {
namespace {

double runWidth(const TextRun& run, int size) {
    return textWidth(run.text, {run.sizeIn(size), {}, run.face});
}

QColor runColour(const Theme& theme, const TextRun& run, const LineStyle& style) {
    if (!run.link.isEmpty()) {
        return theme.blue.strong;
    }
    if (run.token != CodeToken::Plain) {
        return colourOf(theme, run.token);
    }
    return run.face == FontFace::Mono ? style.codeColour : style.colour;
}

} // namespace

TextLines splitAtLineBreaks(const TextRuns& runs) {
    TextLines lines(1);
    for (const TextRun& run : runs) {
        for (const QString& part : run.text.split('\n')) {
            appendRun(lines.back(), run.withText(part));
            lines.emplace_back();
        }
        lines.pop_back();
    }
    return lines;
}

TextLines wrapAll(const TextRuns& runs, int size, double width) {
    constexpr int partLength = 2000; // Measuring takes a part at a time, which keeps it linear.
    TextLines lines;
    TextRuns part;
    qsizetype length = 0;
    const auto wrapPart = [&](bool isLast) {
        TextLines more = wrapText(part, size, width, 2 * partLength);
        part = isLast || more.size() < 2 ? TextRuns() : more.back(); // It may go on.
        more.resize(more.size() - (part.empty() ? 0 : 1));
        lines.insert(lines.end(), more.begin(), more.end());
        length = 0;
    };
    for (const TextRun& run : runs) {
        for (qsizetype at = 0; at < run.text.size();) {
            if (length >= partLength) {
                wrapPart(false);
            }
            const bool endsInPair =
                run.text[std::min(at + partLength, run.text.size()) - 1].isHighSurrogate();
            const QString text = run.text.mid(at, partLength + (endsInPair ? 1 : 0));
            appendRun(part, run.withText(text));
            length += text.size();
            at += text.size();
        }
    }
    wrapPart(true);
    return lines;
}

double lineWidth(const TextRuns& line, int size) {
    constexpr int longestMeasured = 400; // No page is wide enough for more.
    double width = 0;
    for (const TextRun& run : line) {
        QString text = run.text.left(longestMeasured);
        while (&run == &line.back() && !text.isEmpty() && text.back().isSpace()) {
            text.chop(1);
        }
        width += runWidth(run.withText(text), size);
    }
    return width;
}

double unwrappedWidth(const TextRuns& runs, int size) {
    double widest = 0;
    for (const TextRuns& line : splitAtLineBreaks(runs)) {
        widest = std::max(widest, lineWidth(line, size));
    }
    return widest;
}

void paintLine(Canvas& canvas, const QRectF& row, const TextRuns& line, const LineStyle& style) {
    constexpr std::array drops{0.0, -0.3, 0.33}; // By `Script`, in font sizes.
    double x = 0;
    if (style.alignment != Qt::AlignLeft) {
        x = (row.width() - lineWidth(line, style.size)) / (style.alignment == Qt::AlignRight ? 1 : 2);
    }
    for (const TextRun& run : line) {
        const TextStyle type{run.sizeIn(style.size), runColour(canvas.theme(), run, style), run.face};
        // Spaces are measured, not drawn: SVG viewers drop those that lead.
        const QString text = run.text.trimmed();
        const QRectF rect =
            row.adjusted(x + textWidth(run.text.left(run.text.indexOf(text)), type), 0, style.size, 0)
                .translated(0, drops[static_cast<int>(run.script)] * style.size);
        if (run.link.isEmpty() || text.isEmpty()) {
            canvas.text(rect, text, type, Qt::AlignLeft);
        } else {
            canvas.link(rect, text, type, run.link);
        }
        x += runWidth(run, style.size);
    }
}

void paintLines(Canvas& canvas, const QRectF& rect, std::span<const TextRuns> lines, const LineStyle& style) {
    const double pitch = style.size * metrics::lineHeight;
    QRectF row(rect.left(), rect.center().y() - countOf(lines) * pitch / 2, rect.width(), pitch);
    for (const TextRuns& line : lines) {
        paintLine(canvas, row, line, style);
        row.translate(0, pitch);
    }
}

} // namespace stepboard
