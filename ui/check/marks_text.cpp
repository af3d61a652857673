#include "ui/check/marks_text.h"

#include "ui/base/text.h"
#include "ui/check/verdict_text.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

QList<QStringList> tableOf(const Roster& roster, const ProblemUi& problem) {
    const QStringList groups = groupNames(problem);
    QList<QStringList> rows{QStringList(Text::tr("Program")) + groups +
                            QStringList{Text::tr("Score"), Text::tr("Finding")}};
    for (const Submission& mark : roster.submissions) {
        const CheckResult* result = mark.result();
        QStringList row(printable(mark.file).normalized(QString::NormalizationForm_C));
        for (int group = 0; group < groups.size(); ++group) {
            row << (result ? verdictOf(*result, group) : QString());
        }
        rows << (row << (result ? QString::number(result->report.score) : QString()) << mark.summaryLine());
    }
    return rows;
}

/// Returns a text's width in a terminal, where Hangul takes two columns.
qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count(text, QChar::Script_Hangul, [](QChar c) { return c.script(); });
}

QString csvCell(QString text) {
    static const QRegularExpression formula(R"(\A(?:[\t\r\n]|\s*[=+\-@＝＋－＠]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return (text.contains(formula) ? "\"'" : "\"") + text.replace('"', "\"\"") + '"';
}

} // namespace

QString skippedFilesNote(const Roster& roster) {
    return roster.skipped.isEmpty()
               ? QString()
               : fill(Text::tr("Skipped (not programs): %1"), printable(roster.skipped.join(", ")));
}

QString marksAsPlainText(const Roster& roster, const CheckRequest& request) {
    QList<QStringList> rows = tableOf(roster, *request.problem);
    for (int column = 0; column + 1 < rows.front().size(); ++column) {
        const auto widthIn = [&](const QStringList& row) { return columnsOf(row[column]); };
        const qsizetype width = widthIn(std::ranges::max(rows, {}, widthIn));
        for (QStringList& row : rows) {
            row[column] += QString(width - widthIn(row) + 2, ' ');
        }
    }
    QStringList lines{problemAndRulesText(*request.problem, request.options.reference), roster.summary(), {}};
    for (const QStringList& row : rows) {
        lines << row.join(QString()).replace('\n', ' ');
    }
    if (const std::vector<ReviewTopic> tally = roster.commonTopics(); !tally.empty()) {
        lines << QString() << Text::tr("Topics to review");
        for (const ReviewTopic& topic : tally) {
            lines << QString::number(topic.count).rightJustified(4) + "  " + topic.name;
        }
    }
    lines << QString() << skippedFilesNote(roster);
    if (!request.problem->engine().checking().hasOfficialGroups()) {
        lines << Text::tr("These test groups are Stepboard's own, not the judge's.");
    }
    return lines.join('\n').replace("\n\n\n", "\n\n").trimmed() + '\n';
}

QByteArray marksAsCsv(const Roster& roster, const CheckRequest& request) {
    constexpr int longestInput = 32'000 / 3; // What a cell of Excel holds, with each line break tripled.
    QList<QStringList> rows = tableOf(roster, *request.problem);
    rows.front() << Text::tr("Verdict") << Text::tr("Failing input") << Text::tr("Output")
                 << Text::tr("Problem");
    for (int index = 0; index < countOf(roster.submissions); ++index) {
        const CheckResult* result = roster.submissions[index].result();
        const bool fails = result && result->counterexample();
        rows[index + 1] << (result ? verdictOf(*result) : QString())
                        << (fails && countOf(result->counterexample()->text) <= longestInput
                                ? toText(result->counterexample()->text).trimmed().replace('\n', " / ")
                                : QString())
                        << (fails ? expectedAndGotText(*result) : QString())
                        << problemAndRulesText(*request.problem, request.options.reference);
    }
    QString text(QChar::ByteOrderMark);
    for (QStringList& row : rows) {
        std::ranges::transform(row, row.begin(), csvCell);
        text += row.join(',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace stepboard
