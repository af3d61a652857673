#include "ui/base/worker.h"

#include "ui/base/text.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace stepboard {

Failure failureFromCurrentException() {
    QString cause;
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        return {Text::tr("there is not enough memory"), Failure::Kind::System};
    } catch (const std::exception& exception) {
        cause = exception.what();
    } catch (...) {
        cause = "?";
    }
    return {fill(Text::tr("Stepboard had an internal error: %1"), cause), Failure::Kind::System};
}

void Worker::launch(std::function<Delivery(const Progress&)> work) {
    drop();
    job_ = std::make_shared<Job>();
    job_->work = std::move(work);
    if (!holdsThread_) {
        dispatch();
    }
    Q_EMIT busyChanged();
}

void Worker::dispatch() {
    // A long export or check must not keep a file from opening, even on two cores.
    constexpr int minThreads = 6;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(minThreads, pool->maxThreadCount()));
    holdsThread_ = true;
    pool->start([worker = QPointer(this), job = job_] {
        try {
            job->progress.throwIfCancelled();
            job->delivery = std::exchange(job->work, nullptr)(job->progress);
        } catch (const Cancelled&) {
            job->work = nullptr;
        }
        QMetaObject::invokeMethod(QCoreApplication::instance(), [worker, job] {
            if (worker) {
                worker->finish(job);
            }
        });
    });
}

void Worker::finish(const std::shared_ptr<Job>& job) {
    holdsThread_ = false;
    if (job == job_) {
        job_.reset();
        job->delivery();
        Q_EMIT busyChanged();
    } else if (job_) {
        dispatch();
    }
}

void Worker::cancel() {
    if (job_) {
        drop();
        Q_EMIT busyChanged();
    }
}

void Worker::drop() {
    if (job_) {
        std::exchange(job_, nullptr)->progress.cancel();
    }
}

} // namespace stepboard
