#pragma once

#include "ui/run/process.h"
#include "ui/run/source_file.h"

#include <memory>
#include <optional>

class QTemporaryDir;

namespace stepboard {

/// Thrown when a program cannot be built or run for a reason other than its own bugs, such as a missing
/// compiler. It is an exception because it must pass through the engine, whose `Runner` cannot fail.
struct CannotRun : std::exception {
    explicit CannotRun(Failure cause) : failure(std::move(cause)) {}
    Failure failure;
};

/// The limits that a program runs under.
struct RunLimits {
    std::optional<double> seconds{}; ///< By default, twice the judge's for the language.
    std::optional<int> megabytes{};  ///< By default, the judge's for the language.
    bool isConfined = true;
    JudgeLimits judge{}; ///< The problem's own, before any allowance for the language.
};

/// How a build differs from the judge's. The source itself is never changed.
struct BuildOptions {
    bool usesSanitizers = false;
    /// If set, Visual Studio's names such as `scanf_s` are defined, and these Windows headers get stubs.
    std::optional<QStringList> windowsHeaders{};
};

/// A student's program, built and ready to run. Building and running may throw `CannotRun` and `Cancelled`.
class Program {
public:
    /// Builds a source in a scratch folder, which lasts as long as any copy of this object. A compile error
    /// does not throw: see `compiles`.
    Program(SourceFile source, const RunLimits& limits, const Progress& progress,
            const BuildOptions& options = {});
    /// Wraps a command, which needs no build. It runs in a scratch folder, so arguments that name files are
    /// made absolute. Even when confined, it may read all of the user's files. Its default limits use
    /// `largestAllowance`. Throws `CannotRun` if the command is empty.
    Program(QStringList command, const RunLimits& limits);

    /// Returns the source that was built. For a command it is empty, and its `language` is null.
    const SourceFile& source() const { return source_; }
    /// Returns the compiler's or interpreter's name and version. Empty for a command.
    const QString& tool() const { return tool_; }
    /// Returns the time and memory limits that it is run with.
    JudgeLimits limits() const { return {invocation_.seconds, invocation_.megabytes}; }
    /// Returns the limits that the judge had for its language.
    JudgeLimits judgeLimits() const { return judgeLimits_; }
    /// Returns whether the build in the constructor succeeded. For an interpreted language the build is a
    /// syntax check. It is always true for a command.
    bool compiles() const { return compiles_; }
    const QString& compilerOutput() const { return compilerOutput_; }

    /// Returns a copy of the program that finds these files in its scratch folder on each run.
    Program withFiles(ProvidedFiles files) const;
    /// Runs the program once, with `input` as its standard input, and waits for it. Check `compiles` first,
    /// because this function does not. A crash or an exceeded limit is reported in the `Run`, not thrown.
    Run run(const std::string& input, const Progress& progress) const;
    /// Runs a program whose language is a traced variant, as `run` does. It records at most `maxSteps`, and
    /// reads arrays up to the index `reach`. `onTrace` is as in `Invocation`.
    Run runTraced(const std::string& input, int maxSteps, int reach,
                  std::function<bool(std::string_view)> onTrace, const Progress& progress) const;
    /// Returns a function that calls `run`, and caches the result for each input. It holds a copy of the
    /// program, but `progress` must outlive it. Copies of the function share the cache, which is not
    /// thread-safe.
    Runner runner(const Progress& progress) const;

private:
    void setLimits(const RunLimits& limits, LimitAllowance allowance);
    /// Returns the heap size to give to a garbage collector, so that the whole process stays within its
    /// limit.
    QString heapMegabytes() const;
    void writeFile(const QString& name, QByteArrayView bytes) const;
    void compile(const QStringList& builds, const QStringList& values, const Progress& progress);
    /// Returns messages with the student's file name in place of the path of our copy.
    QString withOriginalFileName(const std::string& messages) const;

    SourceFile source_;
    QString tool_;
    JudgeLimits judgeLimits_;
    Invocation invocation_;
    std::shared_ptr<QTemporaryDir> folder_;
    QString copyName_;
    bool compiles_ = true;
    QString compilerOutput_;
};

} // namespace stepboard
