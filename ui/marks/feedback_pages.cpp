#include "ui/marks/feedback_pages.h"

#include "ui/base/text.h"
#include "ui/export/export.h"
#include "ui/figure/syntax.h"
#include "ui/figure/text_lines.h"
#include "ui/marks/marks_text.h"
#include "ui/scene/page_title.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

constexpr double headerHeight = 84;
constexpr int sourceSize = 13;
constexpr int maxInputLines = 32;
constexpr int maxInputColumns = 40;

QSizeF paperSize() {
    return QSizeF(a4Size) / figureScale(a4Size);
}

double textWidthOnPaper() {
    return paperSize().width() - 2 * paperMargin;
}

/// Returns the lines in which an input is printed. A long one goes on in indented lines.
QStringList printedLinesOf(const std::string& input) {
    static const QRegularExpression longLine(
        QString("(?=.{%1})(.{1,%2}) ").arg(maxInputColumns + 1).arg(maxInputColumns));
    return toText(input).trimmed().replace(longLine, "\\1\n  ").split('\n');
}

/// A horizontal strip of a page, which is never split between two pages.
struct Strip {
    double height = 0;
    std::function<void(Canvas&, const QRectF&)> paint{}; ///< Empty for a gap.
};

/// What stands at the top of each of a student's pages.
struct FeedbackHeader {
    QString student;
    QString score;
    QString subject;
    QString pageNumber{};
};

class FeedbackPage final : public Figure {
public:
    FeedbackPage(FeedbackHeader header, std::vector<Strip> strips)
        : header_(std::move(header)), strips_(std::move(strips)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        const Theme& theme = canvas.theme();
        const TextStyle large{metrics::titleSize - 2, theme.foreground, FontFace::Bold};
        const TextStyle small{metrics::smallSize + 1, theme.muted};
        const QRectF title(area.left() + paperMargin, area.top() + paperMargin, textWidthOnPaper(),
                           titleHeight);
        const QRectF subject(title.bottomLeft(), QSizeF(title.width(), 26));
        canvas.text(title.adjusted(0, 0, -160, 0), header_.student, large, Qt::AlignLeft);
        canvas.text(title, header_.score, large, Qt::AlignRight);
        canvas.text(subject.adjusted(0, 0, -60, 0), header_.subject, small, Qt::AlignLeft);
        canvas.text(subject, header_.pageNumber, small, Qt::AlignRight);
        canvas.line(subject.bottomLeft() + QPointF(0, 4), subject.bottomRight() + QPointF(0, 4),
                    roundPen(theme.border, 1));
        double top = title.top() + headerHeight;
        for (const Strip& strip : strips_) {
            if (strip.paint) {
                strip.paint(canvas, {title.left(), top, title.width(), strip.height});
            }
            top += strip.height;
        }
    }

private:
    FeedbackHeader header_;
    std::vector<Strip> strips_;
};

/// Collects the strips of one student's feedback, from top to bottom.
class FeedbackStrips {
public:
    std::vector<Strip> take() { return std::move(strips_); }

    void addGap(double height) { strips_.push_back({height}); }

    void addText(const QString& text, FontFace face, int size = metrics::bodySize,
                 QColor Theme::*colour = &Theme::foreground) {
        for (const TextRuns& line : wrapAll({{printable(text), face}}, size, textWidthOnPaper())) {
            strips_.push_back(
                {size * metrics::lineHeight, [=](Canvas& canvas, const QRectF& row) {
                     paintLine(canvas, row, line, {size, canvas.theme().*colour, canvas.theme().*colour});
                 }});
        }
        addGap(6);
    }

    void addHeading(const QString& text) {
        addGap(10);
        addText(text, FontFace::Bold, metrics::smallSize, &Theme::muted);
    }

    void addComment(const QString& comment) {
        constexpr int size = metrics::bodySize + 1;
        addHeading(Text::tr("From your teacher"));
        for (const TextRuns& line : wrapAll({{printable(comment)}}, size, textWidthOnPaper() - 16)) {
            strips_.push_back(
                {size * metrics::lineHeight + 2, [=](Canvas& canvas, const QRectF& row) {
                     canvas.box({row.topLeft(), QSizeF(4, row.height() + 0.5)}, canvas.theme().blue.full);
                     paintLine(canvas, row.adjusted(16, 0, 0, 0), line, {size, canvas.theme().foreground});
                 }});
        }
        addGap(6);
    }

    void addReport(const std::vector<ReportParagraph>& report) {
        for (const auto& [kind, text] : report) {
            if (kind == ReportParagraph::Kind::Code) {
                addText(text, FontFace::Mono, sourceSize);
            } else {
                addText(text, kind == ReportParagraph::Kind::Subheading ? FontFace::Bold : FontFace::Regular);
            }
        }
    }

    /// Adds an input with its picture beside it. `picture` may be empty.
    void addInput(const std::string& input, const std::function<Sheet(const Progress&)>& picture) {
        constexpr double pitch = metrics::smallSize * metrics::lineHeight;
        constexpr double pictureHeight = 280;
        constexpr double pictureScale = 0.7;
        const QStringList lines = printedLinesOf(input);
        const TextStyle mono{metrics::smallSize, {}, FontFace::Mono};
        const QSizeF box(std::max(60.0, textWidth(std::ranges::max(lines, {}, &QString::size), mono) + 22),
                         pitch * countOf(lines) + 16);
        strips_.push_back(
            {std::max(box.height(), picture ? pictureHeight : 0), [=](Canvas& canvas, const QRectF& row) {
                 canvas.box({row.topLeft(), box}, canvas.theme().faint, metrics::radius);
                 for (int index = 0; index < countOf(lines); ++index) {
                     canvas.text({row.left() + 10, row.top() + 8 + index * pitch, box.width() - 10, pitch},
                                 lines[index], {mono.size, canvas.theme().foreground, mono.face},
                                 Qt::AlignLeft);
                 }
                 if (const Sheet sheet = picture ? picture(canvas.progress()) : Sheet{}; sheet.figure) {
                     canvas.drawMagnified(row.adjusted(box.width() + 20, 0, 0, 0), pictureScale,
                                          [&](Canvas& small, const QRectF& area) {
                                              sheet.figure->paint(small, area, sheet.view);
                                          });
                 }
             }});
        addGap(6);
    }

    /// Adds the source with line numbers. Of a very long one, only the part around the first marked line is
    /// shown.
    void addSource(const SourceFile& source, const QList<int>& marked) {
        constexpr int maxLines = 160;
        constexpr int longestLine = 400;
        constexpr double numberWidth = 48;
        QString text = printable(source.text).replace('\t', "    ");
        while (text.endsWith('\n')) {
            text.chop(1);
        }
        const Syntax syntax = syntaxNamed(source.language->extensions.front());
        const int total = static_cast<int>(text.count('\n')) + 1;
        const int first = std::clamp(marked.value(0) - maxLines / 2, 0, std::max(0, total - maxLines));
        const QString shown =
            mapToList<QStringList>(text.split('\n').mid(first, maxLines), [](const QString& line) {
                return line.size() > longestLine ? line.left(longestLine) + "…" : line;
            }).join('\n');
        int number = first;
        for (const TextRuns& whole : splitAtLineBreaks(highlightCode(shown, syntax))) {
            const bool isMarked = marked.contains(++number);
            TextLines parts = wrapAll(whole, sourceSize, textWidthOnPaper() - numberWidth);
            parts.resize(std::max<std::size_t>(parts.size(), 1));
            QString label = QString::number(number);
            for (const TextRuns& part : parts) {
                strips_.push_back({sourceSize * 1.3,
                                   [=, label = std::exchange(label, {})](Canvas& canvas, const QRectF& row) {
                                       const Theme& theme = canvas.theme();
                                       if (isMarked) {
                                           // The arrow shows on a printer that has no colour.
                                           canvas.box(row, theme.highlight);
                                           canvas.arrow({row.left() + 1, row.center().y()},
                                                        {row.left() + 13, row.center().y()},
                                                        roundPen(theme.foreground, 1.6), 5);
                                       }
                                       canvas.text({row.topLeft(), QSizeF(numberWidth - 10, row.height())},
                                                   label, {sourceSize - 1, theme.muted, FontFace::Mono},
                                                   Qt::AlignRight);
                                       paintLine(canvas, row.adjusted(numberWidth, 0, 0, 0), part,
                                                 {sourceSize, {}, theme.foreground});
                                   }});
            }
        }
        if (total > maxLines) {
            addText(fill(Text::tr("These are lines %1 to %2 of %3."), first + 1, number, total),
                    FontFace::Regular, metrics::smallSize, &Theme::muted);
        }
    }

private:
    std::vector<Strip> strips_;
};

QString groupsText(const Marks& marks, const Student& student, const Mark& mark) {
    QStringList groups = groupNames(*marks.form.problem);
    for (int index = 0; index < groups.size(); ++index) {
        groups[index] += ": " + mark.verdictOf(index);
    }
    const QString text = mark.compiles ? groups.join(" · ") : mark.verdictOf(0);
    return student.adjustedScore.value_or(mark.score) == mark.score
               ? text
               : text + '\n' +
                     fill(Text::tr("The check gave %1, and your teacher changed the score."), mark.score);
}

void addFailingInput(FeedbackStrips& strips, const Marks& marks, const Submission& program,
                     const QString& inputFile) {
    const MarkPtr mark = marks.results.value(marks.resultKey(program));
    if (mark->text().answers.isEmpty()) {
        return;
    }
    strips.addHeading(Text::tr("An input on which it fails"));
    strips.addText(mark->text().answers, FontFace::Regular);
    if (!mark->input.empty() && fitsOnFeedback(mark->input)) {
        const auto picture = [mark, source = program.source, rules = marks.form.rules](
                                 const Progress& progress) { return mark->picture(source, rules, progress); };
        strips.addInput(mark->input, mark->example ? picture : std::function<Sheet(const Progress&)>());
    } else {
        strips.addText(inputFile.isEmpty() ? Text::tr("The input is too long to print.")
                                           : fill(Text::tr("The whole input is in “%1”."), inputFile),
                       FontFace::Regular);
    }
}

std::vector<Strip> stripsOf(const Marks& marks, const Student& student, const QString& inputFile) {
    FeedbackStrips strips;
    const Submission* program = student.counted();
    const Mark* mark = marks.checkedMarkOf(student);
    // Why a check could not be made is about the teacher's PC, and may name its files.
    const QString withoutResult = program ? Text::tr("Not checked yet") : findingOf(marks, student);
    strips.addText(mark ? groupsText(marks, student, *mark) : withoutResult, FontFace::Regular);
    if (!student.comment.trimmed().isEmpty()) {
        strips.addComment(student.comment.trimmed());
    }
    if (mark) {
        if (!mark->text().report.empty()) {
            strips.addHeading(Text::tr("What the check found"));
            strips.addReport(mark->text().report);
        }
        addFailingInput(strips, marks, *program, inputFile);
    }
    if (program) {
        const QList<int> marked = mark ? mark->lines : QList<int>();
        strips.addHeading(fill(marked.isEmpty() ? Text::tr("Your program, %1")
                                                : Text::tr("Your program, %1. The arrow marks where the "
                                                           "trouble shows. Its cause may be elsewhere."),
                               program->ownPath.section('/', -1)));
        strips.addSource(program->source, marked);
    }
    return strips.take();
}

} // namespace

bool fitsOnFeedback(const std::string& input) {
    return countOf(input) <= maxInputLines * maxInputColumns && printedLinesOf(input).size() <= maxInputLines;
}

std::vector<FigurePtr> feedbackPagesOf(const Marks& marks, const Student& student, const QString& inputFile) {
    const double room = paperSize().height() - 2 * paperMargin - headerHeight;
    std::vector<std::vector<Strip>> pages(1);
    double used = 0;
    for (Strip& strip : stripsOf(marks, student, inputFile)) {
        if (used + strip.height > room && strip.paint) {
            pages.emplace_back();
            used = 0;
        }
        used += strip.height;
        pages.back().push_back(std::move(strip));
    }
    const std::optional<int> score = marks.scoreOf(student);
    FeedbackHeader header{student.label(), score ? fill("%1 / 100", *score) : QString(),
                          problemAndRulesText(*marks.form.problem, marks.form.rules)};
    std::vector<FigurePtr> figures;
    for (std::vector<Strip>& page : pages) {
        header.pageNumber = pages.size() > 1 ? fill("%1 / %2", figures.size() + 1, pages.size()) : QString();
        figures.push_back(std::make_shared<FeedbackPage>(header, std::move(page)));
    }
    return figures;
}

} // namespace stepboard
