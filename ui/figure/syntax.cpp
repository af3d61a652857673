#include "ui/figure/syntax.h"

#include <QRegularExpression>

#include <array>

namespace stepboard {

std::vector<SyntaxRun> syntaxRunsOf(const QString& line) {
    // The groups are in the order of `Kind`.
    static const QRegularExpression pattern(
        R"(\b(and|auto|bool|boolean|break|char|const|continue|def|elif|else|for|if|in|int|new|not|or|return|)"
        R"(static|var|void|while)\b|(\b(?:\d+|[Tt]rue|[Ff]alse)\b|'[^']*'|"[^"]*")|((?://|# ).*))");
    std::vector<SyntaxRun> runs;
    int done = 0;
    const auto addUpTo = [&](qsizetype end, SyntaxRun::Kind kind) {
        if (end > done) {
            runs.push_back({done, static_cast<int>(end) - done, kind});
            done = static_cast<int>(end);
        }
    };
    for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
        addUpTo(match.capturedStart(), SyntaxRun::Kind::Plain);
        addUpTo(match.capturedEnd(), static_cast<SyntaxRun::Kind>(match.lastCapturedIndex()));
    }
    addUpTo(line.size(), SyntaxRun::Kind::Plain);
    return runs;
}

QColor colourOf(const Theme& theme, SyntaxRun::Kind kind) {
    const std::array colours{theme.foreground, theme.blue.strong, theme.orange.strong, theme.muted};
    return colours[static_cast<int>(kind)];
}

void paintCodeLine(Canvas& canvas, const QRectF& row, const QString& line, int size) {
    constexpr int longestLine = 200;
    for (const SyntaxRun& run : syntaxRunsOf(line.left(longestLine))) {
        const TextStyle style{size, colourOf(canvas.theme(), run.kind), FontFace::Mono};
        // Spaces are measured, not drawn: SVG viewers drop those that lead.
        const QString text = line.mid(run.start, run.length).trimmed();
        const double before = textWidth(line.left(line.indexOf(text, run.start)), style);
        canvas.text(row.adjusted(before, 0, 0, 0), text, style, Qt::AlignLeft);
    }
}

} // namespace stepboard
