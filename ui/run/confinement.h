#pragma once

#include "ui/run/process.h"

#include <QProcessEnvironment>

// Confines a program with bubblewrap. It then has no network and no sight of other processes, and can write
// only to its own folder.
namespace stepboard {

/// Tries to confine a harmless command. A failure says why that is not possible here, and how to make it so.
Outcome<> canConfine();

/// The scratch folder of one run.
struct ScratchPaths {
    QString writable;
    QString work;        ///< Inside `writable`.
    QStringList offered; ///< The files in it. Nothing else that is there shows in the sandbox.
};

/// Returns the command that sets up the sandbox. The command to run is appended to it.
QStringList sandboxFor(const Invocation& invocation, const ScratchPaths& scratch);
/// Returns an environment that holds nothing of the user's.
QProcessEnvironment confinedEnvironment(const QStringList& visible);
/// Returns the files and folders that a tool needs to see of the place where it is installed.
QStringList pathsOfTool(const QString& path);

} // namespace stepboard
