#pragma once

#include "engine/check/checking.h"
#include "ui/run/tools.h"

namespace stepboard {

/// What the judge added to a problem's limits for a language.
struct Allowance {
    double timeFactor = 1;
    double extraSeconds = 0;
    int memoryFactor = 1;
    int extraMegabytes = 0;

    JudgeLimits appliedTo(JudgeLimits base) const {
        return {base.seconds * timeFactor + extraSeconds, base.megabytes * memoryFactor + extraMegabytes};
    }
};

/// How programs in one language are built and run. In its commands, `%1` is the source, `%2` its folder, `%3`
/// the class with `main`, `%4` the megabytes that its heap may take, and `%5` on are the tools.
struct Language {
    QStringList endings;
    std::vector<Executable> tools;
    QStringList builds; ///< The first that succeeds is taken.
    QString run;
    QString sanitizedBuild{}; ///< A build that tells why a program crashes. Only C and C++ have one.
    Allowance allowance{};
    QString commentPattern;
    QStringList namePatterns{};  ///< They capture the name that the file must have.
    QString newerFeatureError{}; ///< A pattern for the crash that a feature of a later version causes.
    int startCost = 0;           ///< Ranks the languages by how long a run takes to start.
    /// Another way that the judge offered to run the same source, which is tried after a failure.
    const Language* faster = nullptr;
};

/// Returns the language of a file by its ending, or null if it is no program.
const Language* languageOf(const QString& path);
/// Returns the patterns of all source files, as in `*.c *.cpp`.
QString programPatterns();
/// Returns the largest allowance of any language, for a command whose language is not known.
Allowance largestAllowance();

} // namespace stepboard
