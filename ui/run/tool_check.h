#pragma once

#include "ui/run/program.h"

namespace stepboard {

/// Checks that the compiler or interpreter did not cause a failure, by building and running programs that are
/// known to be right, in the sandbox if `isConfined`. Throws `CannotRun`, with what to install, if it does
/// not work, or if it is older than the judge's and may have caused the failure. `failure` is the failed run,
/// or null for a compile error. Does nothing if `program` was made from a command line and not from a source
/// file. May throw `Cancelled`.
void verifyTools(const Program& program, const Run* failure, bool isConfined, const Progress& progress);

/// Returns a compiler's messages with straight quotes. GCC prints curly ones on Linux, and MinGW does not.
QString withStraightQuotes(QString messages);

} // namespace stepboard
