#pragma once

#include "engine/core/progress.h"
#include "ui/base/outcome.h"

#include <QObject>

#include <functional>
#include <memory>

namespace stepboard {

/// Returns the exception that is being handled as a failure. Call it inside a `catch`. It rethrows
/// `Cancelled`.
Failure failureFromCurrentException();

/// Calls `work`, which returns an `Outcome`, and turns any exception but `Cancelled` into a failure.
template <typename Work>
auto runCatchingExceptions(const Work& work, const Progress& progress) -> decltype(work(progress)) {
    try {
        return work(progress);
    } catch (...) {
        return failureFromCurrentException();
    }
}

/// Runs one job at a time off the main thread. Starting another, cancelling, or destroying the worker drops
/// the present job's result, so a job must own everything that it reads. The next job waits for a dropped one
/// to end, so that fast typing cannot fill the memory with them.
class Worker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Worker() override { drop(); }

    /// Starts a job: `work(progress)` runs on a pool thread, and `done(outcome)` afterwards on the main one.
    /// The work returns an `Outcome`, and an exception is one more way for it to fail.
    template <typename Work, typename OnDone>
    void start(Work work, OnDone done) {
        launch([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            auto outcome = std::make_shared<decltype(work(progress))>(runCatchingExceptions(work, progress));
            return [done, outcome] { done(std::move(*outcome)); };
        });
    }

    /// Does what `start` does. But if `isQuick`, both functions are called on this thread before it returns,
    /// so that the window shows no state in between. It is for editing and solving a short input, which must
    /// keep up with each key.
    template <typename Work, typename OnDone>
    void run(bool isQuick, Work work, OnDone done) {
        if (isQuick) {
            cancel();
            done(runCatchingExceptions(work, Progress{}));
        } else {
            start(std::move(work), std::move(done));
        }
    }

    /// Does what `start` does, on a temporary worker, for a job that nobody cancels. The result is dropped if
    /// `owner` is destroyed first.
    template <typename Work, typename OnDone>
    static void runOnce(QObject* owner, Work work, OnDone done) {
        auto* worker = new Worker(owner);
        worker->start(std::move(work),
                      [worker, done = std::move(done)](const decltype(work(Progress{}))& outcome) {
                          worker->deleteLater();
                          done(outcome);
                      });
    }

    /// Asks the present job to stop, and drops its result: its `done` is never called.
    void cancel();
    bool isBusy() const { return job_ != nullptr; }
    /// Returns the present job's progress from 0 to 100, or 0 if there is no job.
    int percent() const { return job_ ? job_->progress.percent() : 0; }

Q_SIGNALS:
    void busyChanged();

private:
    using Delivery = std::function<void()>;
    struct Job {
        std::function<Delivery(const Progress&)> work;
        Progress progress;
        Delivery delivery;
    };

    void launch(std::function<Delivery(const Progress&)> work);
    void dispatch();
    void finish(const std::shared_ptr<Job>& job);
    void drop();

    std::shared_ptr<Job> job_; ///< The one whose result is wanted.
    bool holdsThread_ = false;
};

} // namespace stepboard
