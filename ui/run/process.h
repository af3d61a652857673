#pragma once

#include "engine/check/trials.h"
#include "ui/base/outcome.h"

#include <QStringList>

namespace stepboard {

/// The most that a run may print to its standard output. A run that prints more is stopped, and ends as
/// `OutputLimitExceeded`. The longest right answer is a fifth of a megabyte.
inline constexpr int maxOutputMegabytes = 4;
/// The most that a run may write into its scratch folder, and again to its error output.
inline constexpr int maxWrittenMegabytes = 64;
/// The memory that a compiler, or a build with sanitizers, may take.
inline constexpr int maxToolMegabytes = 3072;

/// What a process may reach. Unless it is `None`, it has no network and writes only to its own folder.
/// Windows has only `None`. There, `stopsWritesWithoutSandbox` tells whether its own guard holds.
enum class Confinement : std::uint8_t {
    Full,           ///< It sees only the system's programs, and what is listed as visible.
    ReadsUserFiles, ///< It may read all that the user may.
    None,
};

/// Files that are made in a program's scratch folder before it runs, for a program that opens files instead
/// of using the standard streams. The paths are relative to its working directory.
struct ProvidedFiles {
    QStringList inputs{};  ///< Each holds the input.
    QStringList outputs{}; ///< Each starts empty, and what is written to it counts as output.

    bool isEmpty() const { return inputs.isEmpty() && outputs.isEmpty(); }
};

/// A command, and the limits within which it runs. `command` is the program and then its arguments, and must
/// not be empty. Always set `seconds`: 0 does not mean unlimited. A run is also stopped after 5 × `seconds` +
/// 3 seconds of real time.
struct Invocation {
    QStringList command;
    double seconds = 0;        ///< Of CPU time.
    int megabytes = 256;       ///< Of resident memory.
    QStringList environment{}; ///< `NAME=value`. Under full confinement it gets nothing of the user's.
    Confinement confinement = Confinement::Full;
    QStringList visiblePaths{}; ///< Files and folders that it may read under full confinement.
    QString folder{};           ///< The working directory. Empty for a scratch folder of its own.
    ProvidedFiles files{};      ///< Those that would lie outside the scratch folder are left out.
    /// If set, the environment variable `STEPBOARD_TRACE` names a file, and this gets what is appended to it,
    /// while the program runs. It returns false to stop the program, and must not throw.
    std::function<bool(std::string_view bytes)> onTrace{};
};

/// Runs a command with `input` as its standard input, never through a shell, waits for it, and then kills
/// every process that it started. Fails only if it cannot be started: a crash or an exceeded limit is
/// reported in the `Run`. May throw `Cancelled`.
Outcome<Run> runProcess(const Invocation& invocation, const std::string& input, const Progress& progress);

/// Writes a file that a run needs, and makes its folder first.
Outcome<> writeScratchFile(const QString& path, QByteArrayView bytes);
/// Returns the failure for a scratch folder that could not be made.
Failure scratchFolderError(const QString& cause);

} // namespace stepboard
