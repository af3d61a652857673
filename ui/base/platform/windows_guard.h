#pragma once

#include "ui/base/outcome.h"

#include <qt_windows.h>

#include <memory>

// Limits what a program may do on Windows, with no administrator. It stops writing, but not reading or the
// network. Wine accepts these calls and enforces none of them.
namespace stepboard::platform {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Returns a job that limits memory, processes and the use of the desktop. Closing it ends every process in
/// it, also when Stepboard itself is killed.
Outcome<Handle> makeJob(int megabytes);

/// Returns the user's token without its privileges, at low integrity. A process that has it can write only
/// where `allowLowIntegrityIn` or Windows allows that.
Outcome<Handle> makeRestrictedToken();

/// Lets a process at low integrity write to this folder and all that it holds. It does nothing on a disk
/// that keeps no permissions, where such a process can write anyway.
void allowLowIntegrityIn(const QString& folder);

} // namespace stepboard::platform
