#pragma once

#include "ui/base/worker.h"
#include "ui/check/check_result.h"
#include "ui/document/file_watch.h"

namespace stepboard {

/// How programs are to be judged.
struct CheckForm {
    const ProblemUi* problem = nullptr;
    Method rules{};
    int seconds = 0; ///< 0 suits the language.
    int seed = 1;
    bool isConfined = true; ///< Only the user's answer to a question turns this off.

    CheckRequest request() const;
    bool operator==(const CheckForm&) const = default;
};

/// The check of one program, as it is being set up or run.
class CheckRun : public QObject {
    Q_OBJECT

public:
    CheckRun();

    const CheckForm& form() const { return form_; }
    /// A source file, or a command.
    const QString& program() const { return program_; }
    /// These three drop the result, which was of something else.
    void setForm(const CheckForm& form);
    void setProgram(const QString& program);
    /// Under the judge's rules. Its name or its text may also choose the problem.
    void setSource(const QString& path);
    /// One of a class, which has been checked already.
    void adopt(const QString& path, const CheckForm& form, const CheckResult& result);

    /// From then on, so does saving the source, until `stop`.
    void start();
    /// Runs it once, to show all that it prints. `read` is the same input, if it is one of the form's
    /// problem.
    void tryOn(std::string input, std::optional<AnyInput> read);
    void stop();
    const Worker& worker() const { return worker_; }

    /// As it is on disk. Empty for a command.
    const SourceFile& source() const { return source_; }
    const std::optional<Outcome<CheckResult>>& outcome() const { return outcome_; }
    const CheckResult* result() const { return outcome_ && *outcome_ ? &**outcome_ : nullptr; }
    /// Of the last try, or else the raw text of the result. In the present language.
    QString output() const;
    /// In place of the source.
    bool showsOutput() const { return showsOutput_; }
    void setShowsOutput(bool shows);

Q_SIGNALS:
    void changed();
    /// The program fails on `input`, or passes now though it failed there before.
    void foundInput(const stepboard::CheckResult& result, const stepboard::AnyInput& input);

private:
    CheckRequest request() const;
    void forget();
    void readSource();
    void finish(const Outcome<CheckResult>& outcome);

    CheckForm form_;
    QString program_;
    SourceFile source_;
    std::optional<Outcome<CheckResult>> outcome_;
    std::optional<AnyInput> failedOn_;
    std::optional<Program> built_; ///< For the next try.
    std::function<QString()> tried_;
    bool showsOutput_ = false;
    bool followsFile_ = false;
    FileWatch watch_;
    Worker worker_;
};

} // namespace stepboard
