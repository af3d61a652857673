#pragma once

#include "engine/core/progress.h"
#include "ui/base/outcome.h"

#include <QObject>

#include <functional>
#include <memory>

namespace stepboard {

/// Returns the failure that stands for the exception being handled. It throws `Cancelled` on.
Failure failureOfException();

/// Calls `work`, which returns an `Outcome`, and turns any exception but `Cancelled` into a failure.
template <typename Work>
auto outcomeOf(const Work& work, const Progress& progress) -> decltype(work(progress)) {
    try {
        return work(progress);
    } catch (...) {
        return failureOfException();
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

    /// `work(progress)` runs on a pool thread, and `done(outcome)` afterwards on the main one. The work gives
    /// an `Outcome`, and an exception is one more way for it to fail.
    template <typename Work, typename OnDone>
    void start(Work work, OnDone done) {
        launch([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            auto outcome = std::make_shared<decltype(work(progress))>(outcomeOf(work, progress));
            return [done, outcome] { done(std::move(*outcome)); };
        });
    }

    /// The same, but quick work is done before this returns, which is smoother to watch.
    template <typename Work, typename OnDone>
    void run(bool isQuick, Work work, OnDone done) {
        if (isQuick) {
            cancel();
            done(outcomeOf(work, Progress{}));
        } else {
            start(std::move(work), std::move(done));
        }
    }

    /// For a job that nobody cancels. Its result is dropped if `owner` goes first.
    template <typename Work, typename OnDone>
    static void runOnce(QObject* owner, bool isQuick, Work work, OnDone done) {
        auto* worker = new Worker(owner);
        worker->run(isQuick, std::move(work),
                    [worker, done = std::move(done)](const decltype(work(Progress{}))& outcome) {
                        worker->deleteLater();
                        done(outcome);
                    });
    }

    void cancel();
    bool isBusy() const { return job_ != nullptr; }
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
