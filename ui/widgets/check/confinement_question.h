#pragma once

#include "ui/check/check_form.h"

class QWidget;

namespace stepboard {

/// Returns the form to run programs with. If `form.isConfined` is set but the sandbox is not available, it
/// asks the user whether to run without it. It then returns the form with `isConfined` cleared, or nothing if
/// they decline. Store the returned form, or they are asked again. Where programs cannot write to the user's
/// files, one agreement holds for good.
std::optional<CheckForm> confirmIfNoSandbox(QWidget* parent, CheckForm form);

} // namespace stepboard
