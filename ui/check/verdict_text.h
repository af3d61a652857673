#pragma once

#include "ui/check/check_result.h"

// Short texts that say what was judged and what the verdict was, in the current language.
namespace stepboard {

/// Returns the problem and the rules that a program was judged by, as in "Snake · BOJ 3190 · Head first".
QString problemAndRulesText(const ProblemUi& problem, const Method& rules);
/// Returns a name for each of the problem's scoring groups, as in "N ≤ 10".
QStringList groupNames(const ProblemUi& problem);
/// Returns a word or two, as in "Wrong answer".
QString nameOf(RunVerdict finding);
/// Returns the verdict of the whole check, or of one scoring group (from 0), as in "Wrong answer" or "Compile
/// error".
QString verdictOf(const CheckResult& result);
QString verdictOf(const CheckResult& result, int group);
/// Returns the right answer and the program's, as in "Expected: 13. Got: 21."
QString expectedAndGotText(const Trial& trial);
/// Returns the same for the result's counterexample, which must exist. It says so if that run was made with
/// the habits worked around.
QString expectedAndGotText(const CheckResult& result);

/// Returns the lines of the trimmed text, safe to print. An extra line "…" replaces the middle lines of a
/// text that has more than `maxLines`, and "…" replaces what follows the first `maxLineLength` characters of
/// a line.
QStringList abridgedLines(const QString& text, int maxLines, int maxLineLength);
/// Returns a program's output as one short line, or "no output".
QString abridgedOutput(const std::string& text);

} // namespace stepboard
