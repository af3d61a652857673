#include "ui/check/roster.h"

#include "ui/base/text.h"
#include "ui/check/explanation.h"
#include "ui/check/verdict_text.h"
#include "ui/files/input_file.h"
#include "ui/files/no_case.h"
#include "ui/problems/problems.h"

#include <QDirIterator>
#include <QThreadPool>

#include <mutex>
#include <numeric>

namespace stepboard {
namespace {

QString otherWrongAnswers() {
    return Text::tr("Other wrong answers");
}

ReviewTopic unlistedTopicOf(const CheckResult& result) {
    const CheckReport& report = result.algorithmReport();
    if (causeOf(result).value_or(FailureCause{}).isOutOfBounds) {
        return {Text::tr("Index out of range"), outOfBoundsText()};
    }
    if (report.failure->run.ranOutOfMemory) {
        return {Text::tr("Memory limit exceeded")};
    }
    if (report.failure->verdict != RunVerdict::Wrong) {
        return {nameOf(report.failure->verdict)};
    }
    return {report.clues.feature.empty()
                ? otherWrongAnswers()
                : fill(Text::tr("Fails when %1"), result.problem->featureText(report.clues.feature))};
}

std::vector<ReviewTopic> topicsOf(const CheckResult& result) {
    auto topics = mapToList<std::vector<ReviewTopic>>(result.habits, [](const Habit& habit) {
        return ReviewTopic{habit.name(), habit.advice()};
    });
    const std::vector<std::string>& mistakes = result.algorithmReport().mistakes;
    // Of mistakes that no input tells apart, it makes only one.
    for (const std::string_view id :
         splitCombination(mistakes.empty() ? std::string_view() : mistakes.front())) {
        const MistakeText mistake = result.problem->mistakeText(id);
        topics.push_back({mistake.name, mistake.fix, 0,
                          splitCombination(mistakes.front()).size() == 1 ? &result : nullptr});
    }
    const std::optional<Trial>& failure = result.algorithmReport().failure;
    if (mistakes.empty() && (result.habits.empty() || result.reportWithoutHabits) && failure) {
        topics.push_back(unlistedTopicOf(result));
    } else if (topics.empty() && result.compileErrors) {
        topics.push_back({verdictOf(result)});
    }
    return topics;
}

} // namespace

QString Submission::summaryLine() const {
    if (!outcome) {
        return {};
    }
    return result() ? summaryLineOf(*result())
                    : fill(Text::tr("Not checked: %1"), printable(outcome->error().message));
}

Outcome<Roster> Roster::fromFolder(const QString& folder) {
    constexpr int maxEntries = 10'000;
    const QFileInfo info(folder);
    if (!info.isDir() || !info.isReadable()) {
        return fileError(folder, {Text::tr("expected a folder that can be read"), Failure::Kind::System});
    }
    Roster roster{info.canonicalFilePath()};
    const QDir root(roster.folder);
    int entries = 0;
    for (QDirIterator walk(roster.folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         walk.hasNext();) {
        const QFileInfo file = walk.nextFileInfo();
        if (++entries > maxEntries) {
            return fileError(
                folder, {fill(Text::tr("a class folder can have at most %1 files, and this one has more"),
                              maxEntries)});
        }
        // A link could have one of the teacher's own files quoted in a student's feedback.
        if (file.isFile() && languageOf(file.fileName()) &&
            !root.relativeFilePath(file.canonicalFilePath()).startsWith("../")) {
            roster.submissions.push_back({root.relativeFilePath(file.filePath())});
        } else if (!file.isDir() || file.isSymLink() || !file.isReadable()) {
            roster.skipped << root.relativeFilePath(file.filePath());
        }
    }
    if (roster.submissions.empty()) {
        return fileError(folder, {fill(Text::tr("this folder has no programs (%1)"), sourceFilePatterns())});
    }
    std::ranges::sort(roster.submissions, {}, &Submission::file);
    roster.skipped.sort();
    return roster;
}

QString Roster::name() const {
    return QDir(folder).dirName();
}

const ProblemUi* Roster::likelyProblem() const {
    constexpr std::size_t maxRead = 40;
    if (const ProblemUi* named = problemNamedIn(folder, {})) {
        return named;
    }
    std::vector<const ProblemUi*> votes;
    for (const Submission& mark : std::span(submissions).first(std::min(maxRead, submissions.size()))) {
        const Outcome<SourceFile> source = SourceFile::load(folder + '/' + mark.file);
        votes.push_back(problemNamedIn(mark.file, source ? source->text.toStdString() : ""));
    }
    const auto votesFor = [&](const ProblemUi* problem) { return std::ranges::count(votes, problem); };
    const ProblemUi* best = std::ranges::max(problemUis(), {}, votesFor);
    return votesFor(best) > 0 ? best : nullptr;
}

QString Roster::summary() const {
    std::vector<int> scores;
    int passes = 0;
    for (const Submission& mark : submissions) {
        if (const CheckResult* result = mark.result()) {
            scores.push_back(result->report.score);
            passes += result->passed() ? 1 : 0;
        }
    }
    QStringList parts(
        singularOrPlural(std::ssize(submissions), Text::tr("1 program"), Text::tr("%1 programs")));
    if (!scores.empty()) {
        std::ranges::sort(scores);
        const double median = (scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2.0;
        parts << fill(Text::tr("%1 passed"), passes) << fill(Text::tr("median %1"), QString::number(median));
        if (scores.size() < submissions.size()) {
            parts << fill(Text::tr("%1 with no verdict"), submissions.size() - scores.size());
        }
    }
    return parts.join(" · ");
}

std::vector<ReviewTopic> Roster::commonTopics() const {
    const auto sizeOf = [](const CheckResult* result) {
        return result ? result->counterexample()->text.size() : std::string::npos;
    };
    std::vector<ReviewTopic> tally;
    for (const Submission& mark : submissions) {
        for (const ReviewTopic& topic :
             mark.result() ? topicsOf(*mark.result()) : std::vector<ReviewTopic>()) {
            const auto known = std::ranges::find(tally, topic.name, &ReviewTopic::name);
            ReviewTopic& sum = known == tally.end() ? tally.emplace_back(topic) : *known;
            ++sum.count;
            sum.example = std::ranges::min(sum.example, topic.example, {}, sizeOf);
        }
    }
    std::ranges::stable_sort(tally, std::greater(), &ReviewTopic::count);
    std::ranges::stable_partition(tally,
                                  [](const ReviewTopic& topic) { return topic.name != otherWrongAnswers(); });
    return tally;
}

int defaultJobCount() {
    return QThread::idealThreadCount() + 1;
}

void checkAll(const Roster& roster, const CheckRequest& request, int jobs, const Progress& progress,
              const std::function<void(int index, const Outcome<CheckResult>&)>& deliver) {
    // The slow languages first, so that no core is left with one of them at the end.
    std::vector<int> order(roster.submissions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) {
        return languageOf(roster.submissions[index].file)->startCost;
    });
    std::mutex mutex;
    int done = 0;
    const auto checkOne = [&](int index) {
        CheckRequest own = request;
        own.source = roster.folder + '/' + roster.submissions[index].file;
        Outcome<CheckResult> outcome = checkProgram(own, Progress(&progress));
        if (outcome) {
            outcome->file = roster.submissions[index].file;
        }
        const std::scoped_lock lock(mutex);
        deliver(index, outcome);
        progress.report(++done, std::ssize(order));
    };
    QThreadPool pool;
    pool.setMaxThreadCount(jobs);
    for (const int index : order) {
        pool.start([&, index] {
            try {
                progress.throwIfCancelled();
                checkOne(index);
            } catch (const Cancelled&) {
                return;
            }
        });
    }
    pool.waitForDone();
    progress.throwIfCancelled();
}

} // namespace stepboard
