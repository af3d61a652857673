#pragma once

#include "ui/run/process.h"

#include <QProcessEnvironment>

// Confines a program with bubblewrap. It then has no network and no sight of other processes, and can write
// only to its own folder.
namespace stepboard {

/// Tests whether programs can be confined here, by confining a harmless command. A failure says why not, and
/// what to do about it.
Outcome<> canConfine();

/// Tests whether a program that runs without the sandbox is still kept from writing outside its own folder,
/// as it should be on Windows. It tries to write to a temporary folder of ours.
bool stopsWritesWithoutSandbox();
/// Returns the sentences that say what such a program can do, given the result of that test.
QString risksWithoutSandbox(bool stopsWrites);

/// The paths of one run's scratch folder.
struct ScratchPaths {
    QString writable;          ///< The folder that the program may write to.
    QString work;              ///< Its working directory, inside `writable`.
    QStringList providedFiles; ///< The files provided in it. Nothing else there shows in the sandbox.
};

/// Returns the command that sets up the sandbox; the caller appends the command to run. If
/// `invocation.folder` is set, that folder is writable and `scratch` is unused. Do not call it for
/// `Confinement::None`, which it treats as `ReadsUserFiles`.
QStringList sandboxCommandFor(const Invocation& invocation, const ScratchPaths& scratch);
/// Returns an environment with none of the user's variables. Its `PATH` has the system's folders, and those
/// of the executables among `visible`.
QProcessEnvironment confinedEnvironment(const QStringList& visible);
/// Returns the files and folders that the sandbox must show for the tool whose executable is `path`: the
/// executable and, if it lies in a `bin` folder, its installation. Those under `/usr` are left out, since
/// they are always shown.
QStringList pathsOfTool(const QString& path);

} // namespace stepboard
