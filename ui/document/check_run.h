#pragma once

#include "ui/base/worker.h"
#include "ui/check/check_result.h"
#include "ui/document/file_watch.h"

namespace stepboard {

/// The user's settings for checking programs.
struct CheckForm {
    const ProblemUi* problem = nullptr;
    Method rules{};
    int seconds = 0; ///< The time limit for one run. With 0 it is the language's default.
    int seed = 1;
    bool isConfined = true; ///< Whether programs run in the sandbox. Only the user's consent turns it off.

    /// Returns a request with these settings, and no program yet.
    CheckRequest request() const;
    bool operator==(const CheckForm&) const = default;
};

/// Holds the settings and the result of checking one program, and runs the check on a worker.
class CheckRun : public QObject {
    Q_OBJECT

public:
    CheckRun();

    const CheckForm& form() const { return form_; }
    /// Returns the path of a source file, or a command line.
    const QString& program() const { return program_; }
    /// Changes the settings. If they differ, it stops the check and clears the result.
    void setForm(const CheckForm& form);
    /// Chooses a source file or a command line. It stops the check, clears the result, and turns the sandbox
    /// back on.
    void setProgram(const QString& program);
    /// Chooses a source file as `setProgram` does, and resets the form to the judge's rules and the defaults.
    /// If the file's name or text names a problem, that problem is chosen too. Otherwise the form keeps its
    /// problem.
    void setSource(const QString& path);
    /// Takes over a program that was checked with its class, and the result. If the file has changed since,
    /// it is checked again. Later saves are checked as after `start`.
    void adoptResult(const QString& path, const CheckForm& form, const CheckResult& result);

    /// Checks the program now, and again each time its file is saved, until `stop`.
    void start();
    /// Starts to run the program once on `input`, in place of any running check. When it ends, `output` has
    /// all that it printed, and `showsOutput` is true. `read` is the same input parsed, if it is valid for
    /// the form's problem. Without it the output is not judged.
    void runOnInput(std::string input, std::optional<AnyInput> read);
    /// Cancels the running check or run, and stops checking again when the file is saved. A finished result
    /// is kept.
    void stop();
    const Worker& worker() const { return worker_; }

    /// Returns the source file as it is on disk. It is empty for a command.
    const SourceFile& source() const { return source_; }
    /// Returns the result, or why the check could not run. None until a check has finished.
    const std::optional<Outcome<CheckResult>>& outcome() const { return outcome_; }
    /// Returns the result, or null if there is none.
    const CheckResult* result() const { return outcome_ && *outcome_ ? &**outcome_ : nullptr; }
    /// Returns the output of the last `runOnInput`, or else the result's raw output, in the current language.
    QString output() const;
    /// Returns whether the panel shows the output instead of the source.
    bool showsOutput() const { return showsOutput_; }
    void setShowsOutput(bool shows);

Q_SIGNALS:
    void changed();
    /// A check has ended. The program fails on `input`, or passes now after failing on it before.
    void foundInput(const stepboard::CheckResult& result, const stepboard::AnyInput& input);

private:
    CheckRequest request() const;
    void clearResult();
    void readSource();
    void finish(const Outcome<CheckResult>& outcome);

    CheckForm form_;
    QString program_;
    SourceFile source_;
    std::optional<Outcome<CheckResult>> outcome_;
    std::optional<AnyInput> failedOn_; ///< The last counterexample, which the next check tries too.
    std::optional<Program> compiled_;  ///< Reused by the next `runOnInput`.
    std::function<QString()> singleRunOutput_;
    bool showsOutput_ = false;
    bool rechecksOnSave_ = false;
    FileWatch watch_;
    Worker worker_;
};

} // namespace stepboard
