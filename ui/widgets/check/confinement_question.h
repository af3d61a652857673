#pragma once

#include "ui/document/check_run.h"

class QWidget;

namespace stepboard {

/// Returns the form with which programs may be run. Where they cannot be confined it asks the user, unless
/// they have agreed already, and returns nothing if they decline.
std::optional<CheckForm> formAllowedToRun(QWidget* parent, CheckForm form);

} // namespace stepboard
