#pragma once

#include "app/command.h"
#include "ui/check/check_result.h"

// What `check` and `grade` share.
namespace stepboard {

Flags checkFlags();
/// With no program yet.
CheckRequest checkRequestFrom(Arguments& arguments);
/// Fails, with what to do, if the request asks for confinement and that cannot be had.
Outcome<> checkConfinement(const CheckRequest& request);

} // namespace stepboard
