#include "ui/check/account.h"

#include "ui/base/text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace stepboard {
namespace {

/// With the middle of a long text left out.
QStringList excerpt(const QString& text, int mostLines, int longestLine) {
    QStringList lines = printable(text.trimmed().remove('\r')).split('\n');
    if (lines.size() > mostLines) {
        lines = lines.first(mostLines / 2) + QStringList("…") + lines.last(mostLines / 2);
    }
    for (QString& line : lines) {
        line = line.size() > longestLine ? line.left(longestLine) + "…" : line;
    }
    return lines;
}

QString brief(const std::string& text) {
    const QString words = toText(text).simplified();
    return words.isEmpty() ? Text::tr("no output") : excerpt(words, 1, 40).front();
}

QString onOneLine(const Trial& trial) {
    return toText(trial.text).trimmed().replace('\n', " / ");
}

QString onLine(int line, const QString& words) {
    return line > 0 ? fill(Text::tr("Line %1: %2"), QString::number(line), words) : words;
}

QString sizeOf(const CheckResult& result, const Trial& trial) {
    return result.problem->sizeLetter() + " = " +
           grouped(result.problem->engine().checking().sizeOf(trial.input));
}

bool isOverTheJudgesTime(const CheckResult& result) {
    return result.passed() && result.report.slowestSeconds > result.judgeLimits.seconds;
}

QString remarkOnTheTool(const CheckResult& result) {
    return fill(Text::tr("It scores lower under %1, so it was judged under %2. Submit it for that."),
                result.slowerTool, result.tool);
}

/// Returns the sentence for a program that prints the same on every input.
QString constantOutputWords(const CheckResult& result) {
    static const QRegularExpression otherWayIn(R"(/dev/|\bmmap\b)");
    const CheckReport& report = result.algorithm();
    const bool neverReads = report.failure->run.leftInputUnread && result.source.language &&
                            result.habits.empty() && !result.source.code().contains(otherWayIn);
    return fill(neverReads ? Text::tr("It never reads its input, and always prints %1.")
                           : Text::tr("It always prints %1, whatever the input."),
                brief(*report.clues.constantOutput));
}

std::vector<MistakeWords> mistakesOf(const CheckResult& result) {
    std::vector<MistakeWords> all;
    for (const std::string& blend : result.algorithm().mistakes) {
        for (const std::string_view part : partsOf(blend)) {
            all.push_back(result.problem->mistakeWords(part));
        }
    }
    return all;
}

/// What the runs have in common, the most telling first.
QStringList patternsOf(const CheckResult& result) {
    const Clues& clues = result.algorithm().clues;
    QStringList sentences;
    if (result.solvedProblem) {
        sentences << fill(Text::tr("It passes the published samples of %1. Is it a program for %2?"),
                          result.solvedProblem->title(), result.problem->title());
    } else if (clues.constantOutput) {
        sentences << constantOutputWords(result);
    } else if (!clues.feature.empty() && clues.largerPasses > 0) {
        sentences << fill(
            Text::tr("It is too slow only when %1: it passes %2 other inputs that are no smaller."),
            result.problem->featureWords(clues.feature), clues.largerPasses);
    } else if (!clues.feature.empty()) {
        sentences << fill(clues.featureSuffices ? Text::tr("It fails when %1, and only then.")
                                                : Text::tr("It fails only when %1."),
                          result.problem->featureWords(clues.feature));
    }
    if (clues.offBy) {
        sentences << fill(*clues.offBy > 0
                              ? Text::tr("On the inputs tried, every wrong answer is too high by %1.")
                              : Text::tr("On the inputs tried, every wrong answer is too low by %1."),
                          std::abs(*clues.offBy));
    } else if (clues.direction != 0) {
        sentences << (clues.direction > 0 ? Text::tr("On the inputs tried, every wrong answer is too high.")
                                          : Text::tr("On the inputs tried, every wrong answer is too low."));
    }
    return sentences;
}

QStringList cluesOf(const CheckResult& result) {
    const CheckReport& report = result.algorithm();
    QStringList sentences;
    if (report.mistakes.size() > 1) {
        sentences << Text::tr("No input tells these mistakes apart: it makes one of them.");
    } else if (mistakesOf(result).size() > 1) {
        sentences << Text::tr("It makes these mistakes together: no one of them gives its answers.");
    }
    sentences << patternsOf(result);
    if (result.inspection.clue) {
        sentences << result.inspection.clue();
    }
    if (report.failure && report.failure->finding == Finding::Timeout && !result.solvedProblem &&
        (result.habits.empty() || result.pastHabits)) {
        const bool isSmall =
            result.problem->engine().checking().sizeOf(report.failure->input) <= smallSizes.high;
        sentences << (isSmall
                          ? Text::tr("The input is tiny, so look for a loop that never ends.")
                          : fill(Text::tr("The smallest input found on which it runs out of time has %1."),
                                 sizeOf(result, *report.failure)));
    }
    if (report.failure && report.failure->finding == Finding::Wrong && report.failure->expected.size() > 1 &&
        toText(report.failure->run.output).trimmed() ==
            toText(textOf(report.failure->expected)).remove('\n')) {
        sentences << Text::tr("Its answers run together. Print a line break after each.");
    }
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    if (report.failure && report.failure->finding == Finding::Wrong && !report.failure->run.output.empty() &&
        std::ranges::none_of(report.failure->run.output, isDigit) && result.habits.empty()) {
        sentences << Text::tr("The answer must be printed in digits, not in words.");
    }
    return sentences;
}

/// Empty with no habit in the way.
QString wordOnTheAlgorithm(const CheckResult& result) {
    if (result.habits.empty() || result.passed()) {
        return {};
    }
    if (result.passesBeforeFlood > 0) {
        return fill(
            Text::tr("Apart from that it passes %1 inputs. On a larger one it prints too much, or takes too "
                     "long, to be judged."),
            result.passesBeforeFlood);
    }
    if (!result.pastHabits) {
        return Text::tr("Until that is mended, the algorithm cannot be judged.");
    }
    if (result.pastHabits->failure && result.pastHabits->failure->finding == Finding::Wrong &&
        result.habits.back().kind == Habit::Kind::ExtraOutput) {
        return Text::tr("The answer that it prints among the rest is wrong too:");
    }
    return result.pastHabits->failure
               ? Text::tr("With that mended, it still fails:")
               : fill(Text::tr("Apart from that the algorithm is right: it passes all %1 inputs."),
                      result.pastHabits->runs);
}

/// The failing input, and beside it the nearest that passes.
void addEvidence(const CheckResult& result, std::vector<Paragraph>& account) {
    constexpr int mostLines = 12;
    const Trial& failure = *result.counterexample();
    const std::optional<Trial>& pass = result.algorithm().clues.nearestPass;
    QStringList lines = excerpt(toText(failure.text), mostLines, pass ? 20 : 40);
    if (pass) {
        const QStringList others = excerpt(toText(pass->text), mostLines, 20);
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
    if (isOverTheJudgesTime(result)) {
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

/// Returns what a teacher should know besides the verdict, in a few words each.
QStringList remarksOn(const CheckResult& result) {
    QStringList remarks;
    if (isOverTheJudgesTime(result)) {
        remarks << Text::tr("Over the judge's own time limit");
    }
    if (result.passed() && result.report.hasLooseLayout) {
        remarks << Text::tr("The judge would report a presentation error");
    }
    if (!result.slowerTool.isEmpty()) {
        remarks << remarkOnTheTool(result);
    }
    return remarks;
}

} // namespace

std::optional<Cause> causeOf(const CheckResult& result) {
    const std::optional<Trial>& failure = result.algorithm().failure;
    if (!result.habits.empty() && !result.pastHabits) {
        return std::nullopt;
    }
    if (!failure) {
        return result.compileErrors && !result.pastHabits ? causeIn(*result.compileErrors, result.source)
                                                          : std::nullopt;
    }
    if (result.solvedProblem) {
        return std::nullopt;
    }
    std::optional<Cause> sanitized = causeIn(result.sanitizerReport, result.source);
    std::optional<Cause> limit = causeOfLimit(failure->run, result.limits.megabytes);
    if (sanitized || limit || failure->finding != Finding::Crash) {
        return sanitized ? sanitized : limit;
    }
    return causeIn(toText(failure->run.errors), result.source).value_or(causeOfCrash(failure->run));
}

std::vector<Paragraph> accountOf(const CheckResult& result) {
    const QString name = result.source.language ? result.source.name : result.file;
    std::vector<Paragraph> account{
        {Paragraph::Kind::Verdict, verdictOf(result)},
        {Paragraph::Kind::Quiet, printable(name) + " · " + judgedAs(*result.problem, result.rules) +
                                     (result.tool.isEmpty() ? QString() : " · " + result.tool)},
        {Paragraph::Kind::Plain, result.slowerTool.isEmpty() ? QString() : remarkOnTheTool(result)}};
    const auto addFinding = [&](const QString& words, int line, const QString& advice) {
        account.push_back({Paragraph::Kind::Finding, onLine(line, words)});
        if (line > 0) {
            account.push_back({Paragraph::Kind::Code, excerpt(result.source.line(line), 1, 120).front()});
        }
        account.push_back({Paragraph::Kind::Plain, advice});
    };
    for (const Habit& habit : result.habits) {
        addFinding(habit.name() + '.', habit.line, habit.advice());
    }
    account.push_back({Paragraph::Kind::Plain, wordOnTheAlgorithm(result)});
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
        account.push_back({Paragraph::Kind::Code, excerpt(messages, 16, 160).join('\n')});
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

QJsonObject toJson(const CheckResult& result) {
    QJsonArray habits;
    for (const Habit& habit : result.habits) {
        habits << habit.id();
    }
    QStringList clues = cluesOf(result);
    if (const std::optional<Cause> cause = causeOf(result)) {
        clues.prepend(onLine(cause->line, cause->words));
    }
    if (result.listedMistakes().isEmpty()) {
        for (const MistakeWords& fitted : mistakesOf(result)) {
            clues.prepend(fitted.name + ". " + fitted.fix);
        }
    }
    if (const std::optional<Trial>& pass = result.algorithm().clues.nearestPass) {
        clues << fill(Text::tr("It passes on an input that differs in one value: %1"), onOneLine(*pass));
    }
    if (result.pastHabits && result.pastHabits->failure) {
        // The clues are about this input, and not the one that the habit failed.
        clues.prepend(wordOnTheAlgorithm(result) + ' ' + onOneLine(*result.pastHabits->failure));
    } else if (result.pastHabits) {
        clues << wordOnTheAlgorithm(result);
    }
    clues << remarksOn(result);
    QJsonObject json{{"verdict", result.verdictId()},
                     {"runs", result.report.runs},
                     {"file", result.file},
                     {"problem", result.problem->id()},
                     {"score", result.report.score},
                     {"slowestSeconds", result.report.slowestSeconds},
                     {"peakMegabytes", result.report.peakMegabytes},
                     {"habits", habits},
                     {"clues", QJsonArray::fromStringList(clues)}};
    for (const Setting& rule : result.problem->ruleSettings()) {
        json[rule.id()] = rule.valueIn({result.rules});
    }
    for (const auto& [key, value] : {std::pair("tool", result.tool), std::pair("limit", result.limitId())}) {
        if (!value.isEmpty()) {
            json[key] = value;
        }
    }
    if (result.compileErrors) {
        json["errors"] = *result.compileErrors;
    }
    if (const std::optional<Trial>& failure = result.report.failure) {
        json["input"] = toText(failure->text);
        json["expected"] = toText(textOf(failure->expected));
        json["got"] = toText(failure->run.output);
        json["errors"] = toText(failure->run.errors);
        json["mistakes"] = QJsonArray::fromStringList(result.listedMistakes());
    }
    return json;
}

QString judgedAs(const ProblemUi& problem, const Method& rules) {
    QString words = problem.title();
    for (const Setting& rule : problem.ruleSettings()) {
        words += " · " + rule.options[idsOf(rule.options).indexOf(rule.valueIn({rules}))].label;
    }
    return words;
}

QStringList groupNames(const ProblemUi& problem) {
    QStringList names;
    for (const Group group : problem.engine().checking().groups()) {
        names << problem.sizeLetter() + (group.sizes.size() == 1 ? " = " : " ≤ ") + grouped(group.sizes.high);
    }
    return names;
}

QString nameOf(Finding finding) {
    const std::array names{Text::tr("Passed"), Text::tr("Wrong answer"), Text::tr("Too slow"),
                           Text::tr("Crashes")};
    return names[static_cast<int>(finding)];
}

QString verdictOf(const CheckResult& result) {
    return result.compileErrors
               ? Text::tr("Does not compile")
               : nameOf(result.report.failure ? result.report.failure->finding : Finding::Passed);
}

QString verdictOf(const CheckResult& result, int group) {
    return result.compileErrors ? verdictOf(result) : nameOf(result.groups()[group]);
}

QString comparisonOf(const Trial& trial) {
    if (trial.run.end == Run::End::TimedOut) {
        return fill(Text::tr("Expected: %1. It did not finish in time."), brief(textOf(trial.expected)));
    }
    const std::array endings{brief(trial.run.output), QString(), Text::tr("a crash"),
                             Text::tr("far too much output")};
    return fill(Text::tr("Expected: %1. Got: %2."), brief(textOf(trial.expected)),
                endings[static_cast<int>(trial.run.end)]);
}

QString comparisonOf(const CheckResult& result) {
    const QString words = comparisonOf(*result.counterexample());
    return result.pastHabits && result.pastHabits->failure
               ? fill(Text::tr("(With the habit mended) %1"), words)
               : words;
}

QString findingOf(const CheckResult& result) {
    const std::optional<Trial>& failure = result.algorithm().failure;
    const std::optional<Cause> cause = causeOf(result);
    QStringList parts(result.passed() ? verdictOf(result) : QString());
    for (const Habit& habit : result.habits) {
        parts << onLine(habit.line, habit.name());
    }
    for (const MistakeWords& mistake : mistakesOf(result)) {
        parts << mistake.name;
    }
    if (result.pastHabits && !failure) {
        parts << Text::tr("Otherwise right");
    } else if (result.algorithm().mistakes.empty() && !result.passed() &&
               (result.habits.empty() || result.pastHabits)) {
        const QString plain =
            failure ? fill(Text::tr("%1 at %2"), nameOf(failure->finding), sizeOf(result, *failure))
                    : verdictOf(result);
        parts << (cause ? onLine(cause->line, cause->words) : patternsOf(result).value(0, plain));
    }
    parts << remarksOn(result);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QList<int> faultyLines(const CheckResult& result) {
    QList<int> lines;
    for (const Habit& habit : result.habits) {
        lines << habit.line;
    }
    lines << causeOf(result).value_or(Cause{}).line;
    lines.removeAll(0);
    return lines;
}

} // namespace stepboard
