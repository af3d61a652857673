#pragma once

#include "app/command.h"
#include "ui/check/check_result.h"

// What `check` and `grade` share.
namespace stepboard {

Flag noConfineFlag();
/// Returns the flags that both commands take: limits, confinement, seed, `--json` and the rules.
Flags checkFlags();
/// Returns the request that those flags and the first operand, the problem, give. The caller adds the source
/// or the command. A bad value sets `arguments.error()`, so test that first: if the problem is missing or
/// unknown, the request's `problem` is null.
CheckRequest checkRequestFrom(Arguments& arguments);
/// Fails, saying what to do, if the request asks for confinement and this system cannot provide it.
Outcome<> checkConfinement(const CheckRequest& request);

} // namespace stepboard
