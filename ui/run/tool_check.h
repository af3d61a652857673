#pragma once

#include "ui/run/program.h"

namespace stepboard {

/// Checks that a failure is the program's own, by running known-good programs with its tools. Throws
/// `CannotRun`, with what to install, if the tools do not work, or are older than the judge's and may have
/// caused it. `failure` is null for a compile error. Does nothing for a command. May throw `Cancelled`.
void verifyTools(const Program& program, const Run* failure, bool isConfined, const Progress& progress);

} // namespace stepboard
