#pragma once

#include "ui/run/process.h"
#include "ui/run/source_file.h"

#include <memory>
#include <optional>

class QTemporaryDir;

namespace stepboard {

/// Carries our own failure out through the engine, which knows only of runs.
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
    /// Makes Visual Studio's names known, and stands in for these headers of Windows.
    std::optional<QStringList> windowsHeaders{};
};

/// A student's program, ready to run. All of this may throw `CannotRun` and `Cancelled`.
class Program {
public:
    /// Builds a source in a scratch folder, which lasts as long as any copy of this object.
    Program(SourceFile source, const RunLimits& limits, const Progress& progress,
            const BuildOptions& options = {});
    /// Takes a command. It runs in a scratch folder, so arguments that name files are made absolute.
    Program(QStringList command, const RunLimits& limits);

    const SourceFile& source() const { return source_; }
    /// Returns the compiler's or interpreter's name and version. Empty for a command.
    const QString& tool() const { return tool_; }
    /// Returns the limits that it is held to, and those that the judge had for its language.
    JudgeLimits limits() const { return {invocation_.seconds, invocation_.megabytes}; }
    JudgeLimits judgeLimits() const { return judgeLimits_; }
    bool compiles() const { return compiles_; }
    const QString& compilerOutput() const { return compilerOutput_; }

    /// Returns the same program, which finds these files in its scratch folder.
    Program withFiles(OfferedFiles files) const;
    Run run(const std::string& input, const Progress& progress) const;
    /// Returns a function that runs each input only once. It refers to `progress`.
    Runner runner(const Progress& progress) const;

private:
    void setLimits(const RunLimits& limits, Allowance allowance);
    /// Returns what a garbage collector may fill before it must collect.
    QString heapMegabytes() const;
    void writeFile(const QString& name, QByteArrayView bytes) const;
    void compile(const QStringList& builds, const QStringList& values, const Progress& progress);
    /// Puts the student's name for the file in place of our copy's.
    QString asStudents(const std::string& messages) const;

    SourceFile source_;
    QString tool_;
    JudgeLimits judgeLimits_;
    Invocation invocation_;
    std::shared_ptr<QTemporaryDir> folder_;
    QString copy_;
    bool compiles_ = true;
    QString compilerOutput_;
};

} // namespace stepboard
