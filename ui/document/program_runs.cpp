#include "ui/document/program_runs.h"

#include "ui/base/text.h"
#include "ui/check/explanation.h"

#include <mutex>

namespace stepboard {

struct ProgramRuns::Mailbox {
    std::mutex mutex;
    ReplayPtr latest;
};

ProgramRuns::ProgramRuns() {
    mailTimer_.setInterval(100);
    connect(&mailTimer_, &QTimer::timeout, this, &ProgramRuns::showPartial);
    connect(&worker_, &Worker::busyChanged, this, &ProgramRuns::changed);
    connect(&cursor_, &ReplayCursor::replayChanged, this, &ProgramRuns::changed);
}

void ProgramRuns::check(CheckRequest request) {
    request.options.extraInput = request.problem == failedProblem_ ? failedOn_ : std::nullopt;
    clear();
    worker_.start([request](const Progress& progress) { return checkProgram(request, progress); },
                  [this](const Outcome<CheckResult>& outcome) {
                      if (outcome) {
                          adopt(*outcome);
                      } else {
                          error_ = outcome.error().message;
                          Q_EMIT changed();
                      }
                  });
}

void ProgramRuns::adopt(const CheckResult& result) {
    result_ = result;
    failedProblem_ = result.problem;
    failedOn_ = result.counterexample() ? std::optional(result.counterexample()->input) : std::nullopt;
    Q_EMIT checked(result);
    Q_EMIT changed();
}

void ProgramRuns::record(const RecordRequest& request) {
    error_.clear();
    cursor_.show(nullptr);
    mailbox_ = std::make_shared<Mailbox>();
    mailTimer_.start();
    const auto work = [request, mailbox = mailbox_](const Progress& progress) -> Outcome<ReplayPtr> {
        const Outcome<Recording> recording = recordRun(request, progress, [&](Recording soFar) {
            const std::scoped_lock lock(mailbox->mutex);
            mailbox->latest = std::make_shared<const Replay>(std::move(soFar));
        });
        return recording ? Outcome<ReplayPtr>(std::make_shared<const Replay>(*recording)) : recording.error();
    };
    worker_.start(work, [this](const Outcome<ReplayPtr>& outcome) {
        mailTimer_.stop();
        mailbox_.reset();
        error_ = outcome ? QString() : outcome.error().message;
        cursor_.show(outcome ? *outcome : nullptr);
    });
}

void ProgramRuns::showPartial() {
    std::unique_lock lock(mailbox_->mutex);
    if (ReplayPtr soFar = std::exchange(mailbox_->latest, nullptr)) {
        lock.unlock();
        cursor_.show(std::move(soFar));
    }
}

void ProgramRuns::stop() {
    mailTimer_.stop();
    worker_.cancel();
    if (replay() && replay()->recording().isPartial) {
        Recording kept = replay()->recording();
        kept.isPartial = false;
        cursor_.show(std::make_shared<const Replay>(std::move(kept)));
    }
}

void ProgramRuns::clear() {
    stop();
    result_.reset();
    error_.clear();
    cursor_.show(nullptr);
}

std::vector<FailureCause> ProgramRuns::errorsIn(const SourceFile& source) const {
    std::vector<FailureCause> errors;
    if (result_ && result_->source.text == source.text) {
        for (const Habit& habit : result_->habits) {
            errors.push_back({.text = habit.name(), .line = habit.line});
        }
        errors.push_back(causeOf(*result_).value_or(FailureCause{}));
    } else if (replay() && replay()->recording().request.source.text == source.text) {
        const Recording& recording = replay()->recording();
        const QString crash =
            recording.run.end == Run::End::Crashed ? toText(recording.run.errors) : QString();
        errors.push_back(causeInMessages(recording.compileErrors.value_or(crash), recording.request.source)
                             .value_or(FailureCause{}));
    }
    std::erase_if(errors, [](const FailureCause& error) { return error.line == 0; });
    return errors;
}

} // namespace stepboard
