#pragma once

#include "ui/check/check_result.h"

#include <QJsonObject>

namespace stepboard {

/// Returns the object that `check --json` and `grade --json` print. docs/command-line.md lists its fields.
QJsonObject toJson(const CheckResult& result);

} // namespace stepboard
