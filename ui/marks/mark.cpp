#include "ui/marks/mark.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/check/result_json.h"
#include "ui/replay/replay_page.h"

namespace stepboard {
namespace {

ReviewTopic topicNamed(const std::function<QString()>& name, const std::function<QString()>& advice = {}) {
    return {inEachLanguage(name), advice ? inEachLanguage(advice) : LocalizedText()};
}

/// Returns the topic of a failure that is no known mistake or habit.
ReviewTopic unlistedTopicOf(const CheckResult& result) {
    const CheckReport& report = result.algorithmReport();
    if (causeOf(result).value_or(FailureCause{}).isOutOfBounds) {
        return topicNamed([] { return Text::tr("Index out of range"); }, outOfBoundsText);
    }
    if (hasSharedRows(result)) {
        return topicNamed([] { return sharedRowsText().name; }, [] { return sharedRowsText().fix; });
    }
    return topicNamed([&] {
        if (report.failure->run.ranOutOfMemory) {
            return Text::tr("Memory limit exceeded");
        }
        if (report.failure->verdict != RunVerdict::Wrong) {
            return nameOf(report.failure->verdict);
        }
        return report.clues.feature.empty()
                   ? otherWrongAnswers()
                   : fill(Text::tr("Fails when %1"), result.problem->featureText(report.clues.feature));
    });
}

/// Returns whether the result has a failure of the algorithm, which no habit hides.
bool algorithmFails(const CheckResult& result) {
    return result.algorithmReport().failure && (result.habits.empty() || result.reportWithoutHabits);
}

std::vector<ReviewTopic> topicsOf(const CheckResult& result) {
    auto topics = mapToList<std::vector<ReviewTopic>>(result.habits, [](const Habit& habit) {
        return topicNamed([&] { return habit.name(); }, [&] { return habit.advice(); });
    });
    const std::vector<std::string>& mistakes = result.algorithmReport().mistakes;
    // Of mistakes that no input tells apart, it makes only one.
    const auto ids = splitCombination(mistakes.empty() ? std::string_view() : mistakes.front());
    for (const std::string_view id : ids) {
        topics.push_back(topicNamed([&] { return result.problem->mistakeText(id).name; },
                                    [&] { return result.problem->mistakeText(id).fix; }));
        topics.back().hasExample = ids.size() == 1;
    }
    if (mistakes.empty() && algorithmFails(result)) {
        topics.push_back(unlistedTopicOf(result));
    } else if (topics.empty() && result.compileErrors) {
        topics.push_back(topicNamed([&] { return verdictOf(result); }));
    }
    return topics;
}

MarkText textOf(const CheckResult& result) {
    std::vector<ReportParagraph> report = reportOf(result, false);
    std::erase_if(report, [](const ReportParagraph& paragraph) {
        return paragraph.kind == ReportParagraph::Kind::Verdict ||
               paragraph.kind == ReportParagraph::Kind::Muted;
    });
    if (result.compileErrors) {
        std::ranges::move(errorOutputOf(result), std::back_inserter(report));
    }
    return {summaryLineOf(result), result.counterexample() ? expectedAndGotText(result) : QString(), report,
            toJson(result)};
}

bool isSmallEnoughToPicture(const CheckResult& result) {
    constexpr int largestSize = 30;
    constexpr int longestText = 600;
    const Trial& failure = *result.counterexample();
    return result.problem->engine().checking().sizeOf(failure.input) <= largestSize &&
           countOf(failure.text) <= longestText;
}

bool isSmallEnoughToSave(const std::vector<TracerOutput>& recording) {
    constexpr std::size_t mostBytes = 150'000;
    std::size_t bytes = 0;
    for (const TracerOutput& output : recording) {
        bytes += output.stream.size() + output.run.output.size() + output.run.errors.size();
    }
    return bytes <= mostBytes;
}

} // namespace

LocalizedText inEachLanguage(const std::function<QString()>& make) {
    QMap<QString, QString> texts;
    for (const QString& code : languageCodes()) {
        const LanguageScope scope(code);
        texts[code] = make();
    }
    return LocalizedText(texts);
}

QString otherWrongAnswers() {
    return Text::tr("Other wrong answers");
}

Mark markOf(const Outcome<CheckResult>& outcome) {
    if (!outcome) {
        return {.error = printable(outcome.error().message)};
    }
    const CheckResult& result = *outcome;
    Mark mark{.score = result.report.score,
              .passed = result.passed(),
              .compiles = !result.compileErrors,
              .groups = result.groupVerdicts(),
              .topics = topicsOf(result),
              .lines = blamedLines(result),
              .input = result.counterexample() ? result.counterexample()->text : ""};
    for (const QString& code : languageCodes()) {
        const LanguageScope scope(code);
        mark.texts[code] = textOf(result);
    }
    if (algorithmFails(result) && isSmallEnoughToPicture(result)) {
        mark.example = Slide{.problem = result.problem,
                             .input = std::make_shared<const std::string>(mark.input),
                             .view = result.counterexampleView()};
    }
    if (const ReplayPtr& replay = result.replay) {
        // A run that ends too early differs at a closing brace, which is no help to point at.
        const int line = replay->trace().steps[replay->openingStep()].line;
        if (!replay->finding().isEmpty() && result.source.line(line).trimmed() != "}") {
            mark.lines << line;
        }
        if (mark.example && isSmallEnoughToSave(replay->recording().tracerOutputs)) {
            mark.recording = replay->recording().tracerOutputs;
        }
    }
    return mark;
}

QString Mark::verdictOf(int group) const {
    return compiles ? nameOf(groups[group]) : Text::tr("Compile error");
}

const MarkText& Mark::text() const {
    static const MarkText none;
    const auto found = texts.find(currentLanguage());
    if (found != texts.end()) {
        return *found;
    }
    return texts.isEmpty() ? none : texts.first();
}

ReplayPtr Mark::replay(const SourceFile& source, const Method& rules) const {
    if (!example || recording.empty()) {
        return nullptr;
    }
    const Outcome<Recording> restored = restoreRecording(source, *example->problem, rules, recording);
    return restored ? std::make_shared<const Replay>(*restored) : nullptr;
}

Sheet Mark::picture(const SourceFile& source, const Method& rules, const Progress& progress) const {
    if (const ReplayPtr run = replay(source, rules); run && !run->finding().isEmpty()) {
        return {makeFindingFigure(run), {}};
    }
    const Outcome<AnyInput> parsed = example ? example->readInput() : Failure{};
    if (!parsed) {
        return {};
    }
    const ScenePtr scene = example->problem->solveWith(*parsed, example->view.base.settings, progress);
    const ViewState view = example->view.resolveOrDefault(*scene);
    return {scene->figure(view), view};
}

} // namespace stepboard
