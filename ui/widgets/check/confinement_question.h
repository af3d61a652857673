#pragma once

#include "ui/document/check_run.h"

class QWidget;

namespace stepboard {

/// Returns the form to run programs with. If the sandbox is not available, it asks the user whether to run
/// without it, unless they have agreed already. It returns none if they decline.
std::optional<CheckForm> confirmIfNoSandbox(QWidget* parent, CheckForm form);

} // namespace stepboard
