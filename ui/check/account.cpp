#include "ui/check/account.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

/// Adds the failing input, and beside it the most similar input that passes.
void addEvidence(const CheckResult& result, std::vector<Paragraph>& account) {
    constexpr int mostLines = 12;
    const Trial& failure = *result.counterexample();
    const std::optional<Trial>& pass = result.algorithm().clues.nearestPass;
    QStringList lines = abridgedLines(toText(failure.text), mostLines, pass ? 20 : 40);
    if (pass) {
        const QStringList others = abridgedLines(toText(pass->text), mostLines, 20);
        const qsizetype width = std::ranges::max(lines, {}, &QString::size).size() + 2;
        for (int index = 0; index < lines.size(); ++index) {
            lines[index] = lines[index].leftJustified(width) +
                           (lines[index] == others.value(index) ? "|  " : "→  ") + others.value(index);
        }
    }
    account.push_back({Paragraph::Kind::Plain, comparisonOf(result)});
    account.push_back(
        {Paragraph::Kind::Quiet, pass ? Text::tr("It fails on the left input, and passes on the right one:")
                                      : Text::tr("It fails on this input:")});
    account.push_back({Paragraph::Kind::Code, lines.join('\n')});
}

void addScore(const CheckResult& result, std::vector<Paragraph>& account) {
    QStringList groups = groupNames(*result.problem);
    for (int index = 0; index < groups.size(); ++index) {
        groups[index] += ": " + verdictOf(result, index);
    }
    QString words = fill(Text::tr("Score %1 of 100."), result.report.score);
    if (!result.compileErrors) {
        words += ' ' + groups.join(" · ") + '.';
    }
    if (!result.compileErrors && !result.problem->engine().checking().hasJudgesGroups()) {
        words += ' ' + Text::tr("These groups are ours, not the judge's.");
    }
    account.push_back({Paragraph::Kind::Quiet, words});
}

void addRemarksOnAPass(const CheckResult& result, std::vector<Paragraph>& account) {
    QString words =
        fill(Text::tr("No failure in %1 inputs. That does not prove it right on all. It took up to %2 s of "
                      "the %3 s allowed, and %4 MB of the %5 MB."),
             result.report.runs, QString::number(result.report.slowestSeconds, 'f', 2),
             QString::number(result.limits.seconds), result.report.peakMegabytes, result.limits.megabytes);
    if (result.passedOverTheJudgesTime()) {
        words +=
            ' ' + fill(Text::tr("That is over the judge's own limit of %1 s, so it may be too slow there."),
                       QString::number(result.judgeLimits.seconds));
    }
    account.push_back({Paragraph::Kind::Plain, words});
    if (result.report.hasLooseLayout) {
        account.push_back({Paragraph::Kind::Plain,
                           Text::tr("It prints a blank line first, or answers side by side. The judge called "
                                    "that a presentation error: print each answer on a line of its own.")});
    }
}

} // namespace

std::vector<Paragraph> accountOf(const CheckResult& result) {
    const QString name = result.source.language ? result.source.name : result.file;
    std::vector<Paragraph> account{
        {Paragraph::Kind::Verdict, verdictOf(result)},
        {Paragraph::Kind::Quiet, printable(name) + " · " + judgedAs(*result.problem, result.rules) +
                                     (result.tool.isEmpty() ? QString() : " · " + result.tool)},
        {Paragraph::Kind::Plain, result.slowerTool.isEmpty() ? QString() : remarkOnTheTool(result)}};
    const auto addFinding = [&](const QString& words, int line, const QString& advice) {
        account.push_back({Paragraph::Kind::Finding, withLineNumber(line, words)});
        if (line > 0) {
            account.push_back(
                {Paragraph::Kind::Code, abridgedLines(result.source.line(line), 1, 120).front()});
        }
        account.push_back({Paragraph::Kind::Plain, advice});
    };
    for (const Habit& habit : result.habits) {
        addFinding(habit.name() + '.', habit.line, habit.advice());
    }
    account.push_back({Paragraph::Kind::Plain, remarkOnTheAlgorithm(result)});
    if (const std::optional<Cause> cause = causeOf(result)) {
        addFinding(cause->words, cause->line, {});
    }
    for (const MistakeWords& mistake : mistakesOf(result)) {
        addFinding(mistake.name + '.', 0, mistake.fix);
    }
    account.push_back({Paragraph::Kind::Plain, cluesOf(result).join(' ')});
    if (result.passed()) {
        addRemarksOnAPass(result, account);
    } else if (result.counterexample()) {
        addEvidence(result, account);
    }
    addScore(result, account);
    std::erase_if(account, [](const Paragraph& paragraph) { return paragraph.text.isEmpty(); });
    return account;
}

QString rawTextOf(const Run& run) {
    const QString errors =
        run.errors.empty() ? QString() : '\n' + Text::tr("Its error output:") + '\n' + toText(run.errors);
    return toText(run.output) + errors;
}

QString rawTextOf(const CheckResult& result) {
    if (!result.report.failure) {
        return result.compileErrors.value_or(QString());
    }
    return (rawTextOf(result.report.failure->run) + '\n' + result.sanitizerReport).trimmed();
}

QString plainAccountOf(const CheckResult& result) {
    std::vector<Paragraph> account = accountOf(result);
    const QString messages = result.compileErrors.value_or(
        result.report.failure ? toText(result.report.failure->run.errors) : QString());
    if (!messages.isEmpty()) {
        account.push_back({Paragraph::Kind::Finding, Text::tr("Its error output:")});
        account.push_back({Paragraph::Kind::Code, abridgedLines(messages, 16, 160).join('\n')});
    }
    QString text;
    for (auto& [kind, words] : account) {
        const bool isSetOff =
            kind == Paragraph::Kind::Finding || (kind == Paragraph::Kind::Quiet && text.count('\n') > 1);
        text += (isSetOff ? "\n" : "") +
                (kind == Paragraph::Kind::Code ? "    " + words.replace('\n', "\n    ") : words) + '\n';
    }
    return text;
}

} // namespace stepboard
