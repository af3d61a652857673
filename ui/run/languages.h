#pragma once

#include "engine/check/checking.h"
#include "ui/run/tools.h"

namespace stepboard {

/// The extra time and memory that the judge gave to a language, on top of a problem's limits.
struct LimitAllowance {
    double timeFactor = 1;
    double extraSeconds = 0;
    int memoryFactor = 1;
    int extraMegabytes = 0;

    JudgeLimits appliedTo(JudgeLimits base) const {
        return {base.seconds * timeFactor + extraSeconds, base.megabytes * memoryFactor + extraMegabytes};
    }
};

/// Describes how programs in one language are built and run. In its commands, `%1` is the source, `%2` its
/// folder, `%3` the class with `main` (only in `runCommand`), `%4` the megabytes that its heap may take, and
/// `%5`, `%6` and so on are the paths of `tools`, in order.
struct Language {
    QStringList extensions; ///< Without the dot. The first is given to our copy of a source.
    std::vector<ToolSpec> tools;
    QStringList buildCommands; ///< Tried in order, until one succeeds.
    QString runCommand;
    QString sanitizedBuild{}; ///< A build that tells why a program crashes. Only C and C++ have one.
    LimitAllowance allowance{};
    QString commentPattern;         ///< A regular expression that matches a comment.
    QStringList fileNamePatterns{}; ///< They capture the name that the file must have.
    QString newerFeatureError{};    ///< A pattern for the crash that a feature of a later version causes.
    QString errorInEveryVersion{};  ///< A pattern for compile errors that no such feature causes.
    int startCost = 0;              ///< Ranks the languages by how long a run takes to start.
    /// Another way that the judge offered to run the same source (PyPy for Python), or null. It is tried
    /// after a failure.
    const Language* fasterVariant = nullptr;
    /// The way to build and run the same source under a tracer, or null if it cannot be recorded.
    const Language* tracedVariant = nullptr;
    int maxTracedSteps = 0;    ///< For a traced variant: how many steps of a run are kept.
    QStringList helperFiles{}; ///< Files of `resources` that are put beside the source.
};

/// Returns the language of a file by its extension, or null if it is no source file.
const Language* languageOf(const QString& path);
/// Returns the extension of the language that a program is most likely in, without the dot.
QString guessExtension(std::string_view source);
/// Returns the wildcards that match all source files, as in `*.c *.cpp`.
QString sourceFilePatterns();
/// Returns the largest allowance of any language, for a command whose language is not known.
LimitAllowance largestAllowance();

} // namespace stepboard
