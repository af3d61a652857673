#include "ui/check/result_json.h"

#include "ui/base/text.h"
#include "ui/check/explanation.h"

#include <QJsonArray>

namespace stepboard {
namespace {

QString onOneLine(const Trial& trial) {
    return toText(trial.text).trimmed().replace('\n', " / ");
}

} // namespace

QJsonObject toJson(const CheckResult& result) {
    QJsonArray habits;
    for (const Habit& habit : result.habits) {
        habits << habit.id();
    }
    QStringList clues = cluesOf(result);
    if (const std::optional<FailureCause> cause = causeOf(result)) {
        clues.prepend(withLineNumber(cause->line, cause->text));
    }
    if (result.knownMistakeIds().isEmpty()) {
        for (const MistakeText& fitted : mistakesOf(result)) {
            clues.prepend(fitted.name + ". " + fitted.fix);
        }
    }
    if (const std::optional<Trial>& pass = result.algorithmReport().clues.nearestPass) {
        clues << fill(Text::tr("It passes on an input that differs in one value: %1"), onOneLine(*pass));
    }
    if (result.reportWithoutHabits && result.reportWithoutHabits->failure) {
        // The clues are about this input, and not the one that the habit failed.
        clues.prepend(remarkOnTheAlgorithm(result) + ' ' + onOneLine(*result.reportWithoutHabits->failure));
    } else if (result.reportWithoutHabits) {
        clues << remarkOnTheAlgorithm(result);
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
    if (result.replay && result.replay->difference()) {
        json["firstDifference"] = result.replay->differenceJson();
    }
    if (result.compileErrors) {
        json["errors"] = *result.compileErrors;
    }
    if (const std::optional<Trial>& failure = result.report.failure) {
        json["input"] = toText(failure->text);
        json["expected"] = toText(formatAnswer(failure->expected));
        json["got"] = toText(failure->run.output);
        json["errors"] = toText(failure->run.errors);
        json["mistakes"] = QJsonArray::fromStringList(result.knownMistakeIds());
    }
    return json;
}

} // namespace stepboard
