#pragma once

#include "ui/base/worker.h"
#include "ui/check/causes.h"
#include "ui/check/check_form.h"
#include "ui/document/replay_cursor.h"

namespace stepboard {

/// Checks a program and records its runs, one at a time on a worker, and holds the latest of each.
class ProgramRuns : public QObject {
    Q_OBJECT

public:
    ProgramRuns();

    /// Starts a check. It also tries the input on which the last check failed.
    void check(CheckRequest request);
    /// Starts to record a run, whose steps are shown as they arrive.
    void record(const RecordRequest& request);
    /// Stops the work. The steps that have arrived are kept.
    void stop();
    /// Stops, and forgets the check and the replay.
    void clear();

    const Worker& worker() const { return worker_; }
    /// Returns the last check's result, or null.
    const CheckResult* result() const { return result_ ? &*result_ : nullptr; }
    void forgetResult() { result_.reset(); }
    /// Returns why the last check or run could not be made. Empty if it was.
    const QString& error() const { return error_; }
    ReplayCursor& cursor() { return cursor_; }
    const ReplayPtr& replay() const { return cursor_.replay(); }
    /// Returns the errors of the last check or run, with their lines, if that was of this source.
    std::vector<FailureCause> errorsIn(const SourceFile& source) const;

Q_SIGNALS:
    void changed();
    void checked(const stepboard::CheckResult& result);

private:
    struct Mailbox;
    void adopt(const CheckResult& result);
    void showPartial();

    std::optional<CheckResult> result_;
    std::optional<AnyInput> failedOn_;
    const ProblemUi* failedProblem_ = nullptr; ///< That of `failedOn_`.
    QString error_;
    ReplayCursor cursor_;
    std::shared_ptr<Mailbox> mailbox_; ///< Where the worker leaves the steps so far.
    QTimer mailTimer_;
    Worker worker_;
};

} // namespace stepboard
