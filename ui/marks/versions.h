#pragma once

#include "ui/marks/marks.h"

namespace stepboard {

/// Returns the path of the student's program that should count for the problem: the latest, if all are
/// versions of one. It is empty if there is none, or if it is unclear which is meant or which is the latest.
QString latestProgramOf(const Student& student, const ProblemUi& problem);

} // namespace stepboard
