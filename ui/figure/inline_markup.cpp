#include "ui/figure/inline_markup.h"

#include "ui/figure/formula.h"

#include <QRegularExpression>
#include <QUrl>

namespace stepboard {
namespace {

constexpr const char* codeMarkup =
    R"((?<!`)(?<ticks>`{1,3})(?![`\x{2060}])(?<code>.{1,2000}?)(?<!`)\k<ticks>(?!`))";
/// A single dollar sign counts only where it touches the formula, so that `$5 and $10` stays.
constexpr const char* formulaMarkup = R"((?|\$\$(?!\x{2060})(?<tex>[^$]{1,2000})\$\$)"
                                      R"(|(?<![\\$])\$(?![\s\x{2060}])(?<tex>[^$]{1,2000})(?<!\s)\$(?![\d$]))"
                                      R"(|\\\((?<tex>.{1,2000}?)\\\)))";

/// Returns an address in the form in which it is safe in a page, a PDF and PowerPoint. Empty if it is
/// invalid.
QString encodedAddress(const QString& typed) {
    const QUrl url(QString(typed).remove(markupBreaker));
    return url.isValid() && !url.host().isEmpty() ? QString::fromLatin1(url.toEncoded()) : QString();
}

} // namespace

// NOLINTNEXTLINE(misc-no-recursion): each kind of markup can hold only the other kinds.
void appendInline(TextRuns& runs, const QString& line, const TextRun& look, QStringList& unknownCommands) {
    // `**` is bold only at the edges of a word, so that `2**10` and `f(**a)` stay. A Korean particle may
    // touch it, as it may a bare address.
    static const QRegularExpression markup(
        QString(codeMarkup) + '|' + formulaMarkup +
        R"(|(?<![A-Za-z0-9_)\]*])\*\*(?![\s*])(?<bold>.{1,2000}?)(?<![\s*(])\*\*(?![A-Za-z0-9_*]))"
        R"(|＊＊(?<forced>.{1,2000}?)＊＊)"
        R"(|\[(?<label>[^\[\]]{1,500})\]\((?<address>https?://(?:[^\s()]++|\([^\s()]*\))*+)\))"
        R"(|(?<bare>\bhttps?://[\w\-.~:/?#@!&+,;=%]{0,2000}[\w/=#]))");
    const auto addPlain = [&runs](TextRun run) {
        run.text.remove(markupBreaker);
        appendRun(runs, run);
    };
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : markup.globalMatch(line)) {
        addPlain(look.withText(line.sliced(done, match.capturedStart() - done)));
        done = match.capturedEnd();
        TextRun inner = look.withText(match.captured());
        if (match.hasCaptured(u"code")) {
            addPlain({.text = match.captured("code"), .face = FontFace::Mono, .link = look.link});
        } else if (match.hasCaptured(u"tex")) {
            const ParsedFormula formula =
                parseFormula(match.captured("tex").trimmed(), look.face == FontFace::Bold);
            std::ranges::for_each(formula.runs, addPlain);
            unknownCommands << formula.unknownCommands;
        } else if (match.hasCaptured(u"bare")) {
            inner.link = look.link.isEmpty() ? encodedAddress(inner.text) : look.link;
            addPlain(inner);
        } else if (match.hasCaptured(u"label")) {
            inner.link = encodedAddress(match.captured("address"));
            appendInline(runs, match.captured("label"), inner, unknownCommands);
        } else {
            inner.face = FontFace::Bold;
            appendInline(runs, match.captured("bold") + match.captured("forced"), inner, unknownCommands);
        }
    }
    addPlain(look.withText(line.sliced(done)));
}

QStringList splitTableRow(const QString& row) {
    static const QRegularExpression border(QString("(?:") + codeMarkup + '|' + formulaMarkup +
                                           R"(|\\\|)(*SKIP)(*FAIL)|\|)");
    QStringList cells = row.trimmed().split(border);
    if (cells.front().isEmpty()) {
        cells.removeFirst();
    }
    if (!cells.isEmpty() && cells.back().isEmpty()) {
        cells.removeLast();
    }
    for (QString& cell : cells) {
        cell = cell.trimmed().replace("\\|", "|");
    }
    return cells;
}

} // namespace stepboard
