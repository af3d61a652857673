#include "ui/check/explanation.h"

#include "ui/base/text.h"
#include "ui/check/verdict_text.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

QString sizeOf(const CheckResult& result, const Trial& trial) {
    return result.problem->sizeLetter() + " = " +
           formatThousands(result.problem->engine().checking().sizeOf(trial.input));
}

/// Returns the sentence for a program that prints the same on every input.
QString constantOutputText(const CheckResult& result) {
    static const QRegularExpression otherWayIn(R"(/dev/|\bmmap\b)");
    const CheckReport& report = result.algorithmReport();
    const bool neverReads = report.failure->run.leftInputUnread && result.source.language &&
                            result.habits.empty() && !result.source.withoutComments().contains(otherWayIn);
    return fill(neverReads ? Text::tr("It never reads its input, and always prints %1.")
                           : Text::tr("It always prints %1, whatever the input."),
                abridgedOutput(*report.clues.constantOutput));
}

/// Returns sentences on what the failing runs have in common, the most useful first.
QStringList patternsOf(const CheckResult& result) {
    const Clues& clues = result.algorithmReport().clues;
    QStringList sentences;
    if (result.otherProblemSolved) {
        sentences << fill(Text::tr("It passes the official samples of %1. Is it a program for %2?"),
                          result.otherProblemSolved->title(), result.problem->title());
    } else if (clues.constantOutput) {
        sentences << constantOutputText(result);
    } else if (!clues.feature.empty() && clues.largerPasses > 0) {
        sentences << fill(
            Text::tr("It is too slow only when %1: it passes %2 other inputs that are at least as large."),
            result.problem->featureText(clues.feature), clues.largerPasses);
    } else if (!clues.feature.empty()) {
        sentences << fill(clues.featureAlwaysFails ? Text::tr("It always fails when %1, and never otherwise.")
                                                   : Text::tr("It fails only when %1."),
                          result.problem->featureText(clues.feature));
    }
    if (clues.offBy) {
        sentences << fill(*clues.offBy > 0
                              ? Text::tr("On the inputs tried, every wrong answer is too high by %1.")
                              : Text::tr("On the inputs tried, every wrong answer is too low by %1."),
                          std::abs(*clues.offBy));
    }
    return sentences;
}

} // namespace

QString withLineNumber(int line, const QString& message) {
    return line > 0 ? fill(Text::tr("Line %1: %2"), QString::number(line), message) : message;
}

std::optional<FailureCause> causeOf(const CheckResult& result) {
    const std::optional<Trial>& failure = result.algorithmReport().failure;
    if (!result.habits.empty() && !result.reportWithoutHabits) {
        return std::nullopt;
    }
    if (!failure) {
        return result.compileErrors && !result.reportWithoutHabits
                   ? causeInMessages(*result.compileErrors, result.source)
                   : std::nullopt;
    }
    if (result.otherProblemSolved) {
        return std::nullopt;
    }
    std::optional<FailureCause> sanitized = causeInMessages(result.sanitizerReport, result.source);
    std::optional<FailureCause> limit = causeOfLimit(failure->run, result.limits.megabytes);
    if (sanitized || limit || failure->verdict != RunVerdict::Crash) {
        return sanitized ? sanitized : limit;
    }
    return causeInMessages(toText(failure->run.errors), result.source).value_or(causeOfCrash(failure->run));
}

std::vector<MistakeText> mistakesOf(const CheckResult& result) {
    std::vector<MistakeText> all;
    for (const std::string& combination : result.algorithmReport().mistakes) {
        for (const std::string_view part : splitCombination(combination)) {
            all.push_back(result.problem->mistakeText(part));
        }
    }
    return all;
}

QStringList cluesOf(const CheckResult& result) {
    const CheckReport& report = result.algorithmReport();
    QStringList sentences;
    if (result.replay && !result.replay->finding().isEmpty()) {
        sentences << result.replay->finding();
    }
    if (report.mistakes.size() > 1) {
        sentences << Text::tr("It makes one of these mistakes. No input can tell them apart.");
    } else if (mistakesOf(result).size() > 1) {
        sentences << Text::tr("It makes these mistakes together: no single one explains its answers.");
    }
    sentences << patternsOf(result);
    if (result.analysis.clue) {
        sentences << result.analysis.clue();
    }
    if (report.failure && report.failure->verdict == RunVerdict::Timeout && !result.otherProblemSolved &&
        (result.habits.empty() || result.reportWithoutHabits)) {
        const bool isSmall =
            result.problem->engine().checking().sizeOf(report.failure->input) <= smallSizes.high;
        sentences << (isSmall
                          ? Text::tr("The input is tiny, so look for a loop that never ends.")
                          : fill(Text::tr("The smallest input found on which it runs out of time has %1."),
                                 sizeOf(result, *report.failure)));
    }
    if (report.failure && report.failure->verdict == RunVerdict::Wrong &&
        report.failure->expected.size() > 1 &&
        toText(report.failure->run.output).trimmed() ==
            toText(formatAnswer(report.failure->expected)).remove('\n')) {
        sentences << Text::tr("Its answers run together. Print a line break after each.");
    }
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    if (report.failure && report.failure->verdict == RunVerdict::Wrong &&
        !report.failure->run.output.empty() && std::ranges::none_of(report.failure->run.output, isDigit) &&
        result.habits.empty()) {
        sentences << Text::tr("The answer must be printed in digits, not in words.");
    }
    return sentences;
}

QString remarkOnTheAlgorithm(const CheckResult& result) {
    if (result.habits.empty() || result.passed()) {
        return {};
    }
    if (result.passesBeforeLimit > 0) {
        return fill(
            Text::tr("Apart from that it passes %1 inputs. On a larger one it prints too much, or takes too "
                     "long, to be judged."),
            result.passesBeforeLimit);
    }
    if (!result.reportWithoutHabits) {
        return Text::tr("Until that is fixed, the algorithm cannot be judged.");
    }
    if (result.reportWithoutHabits->failure &&
        result.reportWithoutHabits->failure->verdict == RunVerdict::Wrong &&
        result.habits.back().kind == Habit::Kind::ExtraOutput) {
        return Text::tr("The answer within its other output is wrong too:");
    }
    return result.reportWithoutHabits->failure
               ? Text::tr("With that fixed, it still fails:")
               : fill(Text::tr("Apart from that, the algorithm is correct: it passes all %1 inputs."),
                      result.reportWithoutHabits->runs);
}

QString remarkOnTheTool(const CheckResult& result) {
    return fill(
        Text::tr("It scores lower with %1, so it was judged with %2. Choose that language when you submit."),
        result.slowerTool, result.tool);
}

QStringList remarksOn(const CheckResult& result) {
    QStringList remarks;
    if (result.passedOverTheJudgesTime()) {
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

bool hasSharedRows(const CheckResult& result) {
    return result.replay && result.replay->sharedRows();
}

MistakeText sharedRowsText() {
    return {Text::tr("All the rows of a table are one list"),
            Text::tr("“[[0] * n] * n” repeats one list, so a write to one row changes them all. Make a new "
                     "list for each row, as in “[[0] * n for _ in range(n)]”.")};
}

QString summaryLineOf(const CheckResult& result) {
    const std::optional<Trial>& failure = result.algorithmReport().failure;
    const std::optional<FailureCause> cause = causeOf(result);
    QStringList parts(result.passed() ? verdictOf(result) : QString());
    for (const Habit& habit : result.habits) {
        parts << withLineNumber(habit.line, habit.name());
    }
    for (const MistakeText& mistake : mistakesOf(result)) {
        parts << mistake.name;
    }
    if (result.reportWithoutHabits && !failure) {
        parts << Text::tr("Otherwise correct");
    } else if (result.algorithmReport().mistakes.empty() && !result.passed() &&
               (result.habits.empty() || result.reportWithoutHabits)) {
        const QString plain =
            failure ? fill(Text::tr("%1 at %2"), nameOf(failure->verdict), sizeOf(result, *failure))
                    : verdictOf(result);
        const QString seen =
            hasSharedRows(result) ? sharedRowsText().name : patternsOf(result).value(0, plain);
        parts << (cause ? withLineNumber(cause->line, cause->text) : seen);
    }
    parts << remarksOn(result);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QList<int> blamedLines(const CheckResult& result) {
    QList<int> lines;
    for (const Habit& habit : result.habits) {
        lines << habit.line;
    }
    lines << causeOf(result).value_or(FailureCause{}).line;
    lines.removeAll(0);
    return lines;
}

} // namespace stepboard
