#pragma once

#include "ui/check/causes.h"
#include "ui/check/check_result.h"

// Sentences that explain why a program failed its check, in the current language.
namespace stepboard {

/// Returns why the program did not compile, crashed, or exceeded a limit other than time, or else what a
/// sanitizer found behind a wrong answer. Returns nothing if no cause is known, if a habit explains the
/// failure, or if the program solves another problem.
std::optional<FailureCause> causeOf(const CheckResult& result);
/// Returns the name and the fix of each mistake that matches the program's answers.
std::vector<MistakeText> mistakesOf(const CheckResult& result);
/// Returns hints at the bug, a sentence each, such as what the failing inputs have in common.
QStringList cluesOf(const CheckResult& result);
/// Returns a sentence that says whether the algorithm is right apart from the habits, or that this cannot be
/// judged. If it still fails, the sentence ends in a colon, to lead into the failure. Empty if the program
/// passed, or has no habit.
QString remarkOnTheAlgorithm(const CheckResult& result);
/// Returns the advice to submit for `result.tool`, the faster interpreter with which the program scored
/// higher. Call it only for a result that has a `slowerTool`.
QString remarkOnTheTool(const CheckResult& result);
/// Returns what a teacher should know besides the verdict, in a few words each.
QStringList remarksOn(const CheckResult& result);
/// Returns whether the failing run goes wrong at a write to a table whose rows are all one list.
bool hasSharedRows(const CheckResult& result);
/// Returns the name and the fix of that mistake.
MistakeText sharedRowsText();
/// Returns what matters most about the result in one line, for a table of marks.
QString summaryLineOf(const CheckResult& result);
/// Returns the lines of the source (from 1) that its habits and its cause point at.
QList<int> blamedLines(const CheckResult& result);

/// Returns the text with "Line 3: " in front, or as it is if `line` is 0.
QString withLineNumber(int line, const QString& message);

} // namespace stepboard
