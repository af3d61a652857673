#include "ui/check/report.h"

#include "ui/base/text.h"
#include "ui/files/messages.h"

namespace stepboard {
namespace {

/// Adds the failing input, and beside it the most similar input that passes.
void addEvidence(const CheckResult& result, std::vector<ReportParagraph>& report) {
    constexpr int maxLines = 12;
    const Trial& failure = *result.counterexample();
    const std::optional<Trial>& pass = result.algorithmReport().clues.nearestPass;
    QStringList lines = abridgedLines(toText(failure.text), maxLines, pass ? 20 : 40);
    if (pass) {
        const QStringList others = abridgedLines(toText(pass->text), maxLines, 20);
        const qsizetype width = std::ranges::max(lines, {}, &QString::size).size() + 2;
        for (int index = 0; index < lines.size(); ++index) {
            lines[index] = lines[index].leftJustified(width) +
                           (lines[index] == others.value(index) ? "|  " : "→  ") + others.value(index);
        }
    }
    report.push_back({ReportParagraph::Kind::Plain, expectedAndGotText(result)});
    report.push_back({ReportParagraph::Kind::Muted,
                      pass ? Text::tr("It fails on the left input, and passes on the right one:")
                           : Text::tr("It fails on this input:")});
    report.push_back({ReportParagraph::Kind::Code, lines.join('\n')});
}

void addScore(const CheckResult& result, std::vector<ReportParagraph>& report) {
    QStringList groups = groupNames(*result.problem);
    for (int index = 0; index < groups.size(); ++index) {
        groups[index] += ": " + verdictOf(result, index);
    }
    QString message = fill(Text::tr("Score %1 of 100."), result.report.score);
    if (!result.compileErrors) {
        message += ' ' + groups.join(" · ") + '.';
    }
    if (!result.compileErrors && !result.problem->engine().checking().hasOfficialGroups()) {
        message += ' ' + Text::tr("These test groups are Stepboard's own, not the judge's.");
    }
    report.push_back({ReportParagraph::Kind::Muted, message});
}

void addRemarksOnAPass(const CheckResult& result, std::vector<ReportParagraph>& report) {
    QString message =
        fill(Text::tr("No failure in %1 inputs. This does not prove it correct on every input. It took up to "
                      "%2 s of the %3 s allowed, and %4 MB of the %5 MB."),
             result.report.runs, QString::number(result.report.slowestSeconds, 'f', 2),
             QString::number(result.limits.seconds), result.report.peakMegabytes, result.limits.megabytes);
    if (result.passedOverTheJudgesTime()) {
        message +=
            ' ' + fill(Text::tr("That is over the judge's own limit of %1 s, so it may be too slow there."),
                       QString::number(result.judgeLimits.seconds));
    }
    report.push_back({ReportParagraph::Kind::Plain, message});
    if (result.report.hasLooseLayout) {
        report.push_back({ReportParagraph::Kind::Plain,
                          Text::tr("It prints a blank line first, or answers side by side. The judge called "
                                   "that a presentation error: print each answer on a line of its own.")});
    }
}

} // namespace

std::vector<ReportParagraph> reportOf(const CheckResult& result, bool showsInput) {
    const QString name = result.source.language ? result.source.name : result.file;
    std::vector<ReportParagraph> report{
        {ReportParagraph::Kind::Verdict, verdictOf(result)},
        {ReportParagraph::Kind::Muted, printable(name) + " · " +
                                           problemAndRulesText(*result.problem, result.rules) +
                                           (result.tool.isEmpty() ? QString() : " · " + result.tool)},
        {ReportParagraph::Kind::Plain, result.slowerTool.isEmpty() ? QString() : remarkOnTheTool(result)}};
    const auto addFinding = [&](const QString& message, int line, const QString& advice) {
        report.push_back({ReportParagraph::Kind::Subheading, withLineNumber(line, message)});
        if (line > 0) {
            report.push_back(
                {ReportParagraph::Kind::Code, abridgedLines(result.source.line(line), 1, 120).front()});
        }
        report.push_back({ReportParagraph::Kind::Plain, advice});
    };
    for (const Habit& habit : result.habits) {
        addFinding(habit.name() + '.', habit.line, habit.advice());
    }
    report.push_back({ReportParagraph::Kind::Plain, remarkOnTheAlgorithm(result)});
    if (const std::optional<FailureCause> cause = causeOf(result)) {
        addFinding(cause->text, cause->line, {});
    }
    for (const MistakeText& mistake : mistakesOf(result)) {
        addFinding(mistake.name + '.', 0, mistake.fix);
    }
    if (hasSharedRows(result)) {
        addFinding(sharedRowsText().name + '.', 0, sharedRowsText().fix);
    }
    report.push_back({ReportParagraph::Kind::Plain, cluesOf(result).join(' ')});
    if (result.passed()) {
        addRemarksOnAPass(result, report);
    } else if (result.counterexample() && showsInput) {
        addEvidence(result, report);
    }
    addScore(result, report);
    if (!result.notReplayedBecause.isEmpty()) {
        report.push_back(
            {ReportParagraph::Kind::Muted, InputMessage{{}, result.notReplayedBecause}.withLine()});
    }
    std::erase_if(report, [](const ReportParagraph& paragraph) { return paragraph.text.isEmpty(); });
    return report;
}

std::vector<ReportParagraph> reportOf(const Replay& replay) {
    using enum ReportParagraph::Kind;
    const Recording& recording = replay.recording();
    if (recording.isPartial) {
        return {};
    }
    const std::optional<RunVerdict> verdict = recording.verdict();
    QString headline =
        recording.run.end == Run::End::Exited ? QString() : nameOf(judgeRun(recording.run, {}));
    if (verdict) {
        headline = *verdict == RunVerdict::Passed ? Text::tr("Right on this input") : nameOf(*verdict);
    }
    const QString messages = recording.compileErrors.value_or(toText(recording.run.errors));
    const bool hasFailed = recording.compileErrors || recording.run.end == Run::End::Crashed;
    const FailureCause cause =
        hasFailed ? causeInMessages(messages, recording.request.source)
                        .value_or(recording.compileErrors ? FailureCause{} : causeOfCrash(recording.run))
                  : FailureCause{};
    std::vector<ReportParagraph> report{
        {Verdict, recording.compileErrors ? Text::tr("Compile error") : headline},
        {Subheading, withLineNumber(cause.line, cause.text)},
        {Plain, replay.finding()},
        {Plain, verdict == RunVerdict::Passed
                    ? Text::tr("Press Check to try it on many inputs and get a score.")
                    : QString()},
        {Muted, recording.untracedBecause.isEmpty()
                    ? QString()
                    : InputMessage{{}, recording.untracedBecause}.withLine()}};
    std::ranges::move(errorOutputOf(messages), std::back_inserter(report));
    std::erase_if(report, [](const ReportParagraph& paragraph) { return paragraph.text.isEmpty(); });
    return report;
}

std::vector<ReportParagraph> errorOutputOf(const QString& messages) {
    if (messages.trimmed().isEmpty()) {
        return {};
    }
    return {{ReportParagraph::Kind::Subheading, Text::tr("Error output:")},
            {ReportParagraph::Kind::Code, abridgedLines(messages, 16, 160).join('\n')}};
}

std::vector<ReportParagraph> errorOutputOf(const CheckResult& result) {
    return errorOutputOf(result.compileErrors.value_or(
        result.report.failure ? toText(result.report.failure->run.errors) : QString()));
}

QString plainTextReportOf(const CheckResult& result) {
    std::vector<ReportParagraph> report = reportOf(result);
    std::ranges::move(errorOutputOf(result), std::back_inserter(report));
    QString text;
    for (auto& [kind, message] : report) {
        const bool isSetOff = kind == ReportParagraph::Kind::Subheading ||
                              (kind == ReportParagraph::Kind::Muted && text.count('\n') > 1);
        text += (isSetOff ? "\n" : "") +
                (kind == ReportParagraph::Kind::Code ? "    " + message.replace('\n', "\n    ") : message) +
                '\n';
    }
    return text;
}

} // namespace stepboard
