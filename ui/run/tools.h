#pragma once

#include "engine/core/progress.h"
#include "ui/base/outcome.h"

#include <QStringList>
#include <QVersionNumber>

// Finds the compilers and interpreters that are installed.
namespace stepboard {

/// A compiler or interpreter to look for.
struct ToolSpec {
    QStringList names; ///< The likeliest first.
    /// Arguments with which a real one succeeds and prints its version. If its first line is a program's
    /// path, that program is used in its place.
    QString versionArguments;
    QString package; ///< Debian's name for what to install.
};

/// A compiler or interpreter that was found.
struct FoundTool {
    QString path;
    QString title; ///< Its name and version, as in `g++ 12.2.0`.
    QVersionNumber version;
};

/// Finds each of the tools, and of several with one name the newest. The later ones are first looked for
/// beside the first, so that `java` matches `javac`. A failure says what to install. May throw `Cancelled`.
Outcome<std::vector<FoundTool>> findTools(const std::vector<ToolSpec>& wanted, const Progress& progress);

/// Returns the text that follows "install" in a message: the tool's package on this system, and on Windows
/// where else to put it.
QString packageFor(const ToolSpec& tool);

} // namespace stepboard
