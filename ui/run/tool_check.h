#pragma once

#include "ui/run/program.h"

namespace stepboard {

/// Makes sure that a program's failure is its own, and not that of the tools here, by building and running
/// programs that are known to be right. Throws `CannotRun`, with what to install, if the tools do not work,
/// or if they are older than the judge's and `failure` may come of that. `failure` is null for a program that
/// does not compile. May throw `Cancelled`.
void verifyTools(const Program& program, const Run* failure, bool isConfined, const Progress& progress);

} // namespace stepboard
