#pragma once

#include "app/command.h"
#include "ui/check/check_form.h"

// What `check` and `grade` share.
namespace stepboard {

Flag noConfineFlag();
/// Returns the flags that both commands take: limits, confinement, seed, `--json` and the rules.
Flags checkFlags();
/// Returns the settings that those flags and the first operand, the problem, give. A bad value sets
/// `arguments.error()`, so test that first: if the problem is missing or unknown, the form's `problem` is
/// null.
CheckForm checkFormFrom(Arguments& arguments);
/// Fails, saying what to do, if the request asks for confinement and this system cannot provide it.
Outcome<> checkConfinement(const CheckRequest& request);

} // namespace stepboard
