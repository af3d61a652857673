#include "ui/check/explanation.h"

#include "ui/base/text.h"
#include "ui/check/verdict_text.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

QString sizeOf(const CheckResult& result, const Trial& trial) {
    return result.problem->sizeLetter() + " = " +
           grouped(result.problem->engine().checking().sizeOf(trial.input));
}

/// Returns the sentence for a program that prints the same on every input.
QString constantOutputWords(const CheckResult& result) {
    static const QRegularExpression otherWayIn(R"(/dev/|\bmmap\b)");
    const CheckReport& report = result.algorithm();
    const bool neverReads = report.failure->run.leftInputUnread && result.source.language &&
                            result.habits.empty() && !result.source.code().contains(otherWayIn);
    return fill(neverReads ? Text::tr("It never reads its input, and always prints %1.")
                           : Text::tr("It always prints %1, whatever the input."),
                abridgedOutput(*report.clues.constantOutput));
}

/// Returns sentences on what the failing runs have in common, the most useful first.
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

} // namespace

QString withLineNumber(int line, const QString& words) {
    return line > 0 ? fill(Text::tr("Line %1: %2"), QString::number(line), words) : words;
}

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

std::vector<MistakeWords> mistakesOf(const CheckResult& result) {
    std::vector<MistakeWords> all;
    for (const std::string& blend : result.algorithm().mistakes) {
        for (const std::string_view part : partsOf(blend)) {
            all.push_back(result.problem->mistakeWords(part));
        }
    }
    return all;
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

QString remarkOnTheAlgorithm(const CheckResult& result) {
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

QString remarkOnTheTool(const CheckResult& result) {
    return fill(Text::tr("It scores lower under %1, so it was judged under %2. Submit it for that."),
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

QString findingOf(const CheckResult& result) {
    const std::optional<Trial>& failure = result.algorithm().failure;
    const std::optional<Cause> cause = causeOf(result);
    QStringList parts(result.passed() ? verdictOf(result) : QString());
    for (const Habit& habit : result.habits) {
        parts << withLineNumber(habit.line, habit.name());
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
        parts << (cause ? withLineNumber(cause->line, cause->words) : patternsOf(result).value(0, plain));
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
