#include "ui/check/verdict_text.h"

#include "ui/base/text.h"

namespace stepboard {

QStringList abridgedLines(const QString& text, int maxLines, int maxLineLength) {
    QStringList lines = printable(text.trimmed().remove('\r')).split('\n');
    if (lines.size() > maxLines) {
        lines = lines.first(maxLines / 2) + QStringList("…") + lines.last(maxLines / 2);
    }
    for (QString& line : lines) {
        line = line.size() > maxLineLength ? line.left(maxLineLength) + "…" : line;
    }
    return lines;
}

QString abridgedOutput(const std::string& text) {
    const QString message = toText(text).simplified();
    return message.isEmpty() ? Text::tr("no output") : abridgedLines(message, 1, 40).front();
}

QString problemAndRulesText(const ProblemUi& problem, const Method& rules) {
    QString message = problem.title();
    for (const Setting& rule : problem.ruleSettings()) {
        message += " · " + rule.options[idsOf(rule.options).indexOf(rule.valueIn({rules}))].label;
    }
    return message;
}

QStringList groupNames(const ProblemUi& problem) {
    QStringList names;
    for (const Group group : problem.engine().checking().groups()) {
        names << problem.sizeLetter() + (group.sizes.size() == 1 ? " = " : " ≤ ") +
                     formatThousands(group.sizes.high);
    }
    return names;
}

QString nameOf(RunVerdict finding) {
    const std::array names{Text::tr("Passed"), Text::tr("Wrong answer"), Text::tr("Time limit exceeded"),
                           Text::tr("Runtime error")};
    return names[static_cast<int>(finding)];
}

QString verdictOf(const CheckResult& result) {
    return result.compileErrors
               ? Text::tr("Compile error")
               : nameOf(result.report.failure ? result.report.failure->verdict : RunVerdict::Passed);
}

QString verdictOf(const CheckResult& result, int group) {
    return result.compileErrors ? verdictOf(result) : nameOf(result.groupVerdicts()[group]);
}

QString expectedAndGotText(const Trial& trial) {
    if (trial.run.end == Run::End::TimedOut) {
        return fill(Text::tr("Expected: %1. It did not finish in time."),
                    abridgedOutput(formatAnswer(trial.expected)));
    }
    const std::array endings{abridgedOutput(trial.run.output), QString(), Text::tr("a crash"),
                             Text::tr("too much output")};
    return fill(Text::tr("Expected: %1. Got: %2."), abridgedOutput(formatAnswer(trial.expected)),
                endings[static_cast<int>(trial.run.end)]);
}

QString expectedAndGotText(const CheckResult& result) {
    const QString message = expectedAndGotText(*result.counterexample());
    return result.reportWithoutHabits && result.reportWithoutHabits->failure
               ? fill(Text::tr("(With that problem fixed) %1"), message)
               : message;
}

} // namespace stepboard
