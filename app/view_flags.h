#pragma once

#include "app/command.h"
#include "ui/files/open_request.h"

// The flags that several commands share. A function that reads a bad value sets `arguments.error()`.
namespace stepboard {

/// Returns a flag for each setting that decides which answer is right, such as `--rule`. `withView` adds
/// those that only change what is shown, such as `--algorithm`.
Flags settingFlags(bool withView);
/// Returns the settings that the flags give, `--mistake` included, for all problems at once. A value is bad
/// only if no problem accepts it.
Settings settingsFrom(Arguments& arguments);
/// Fails if the settings name a mistake that this problem does not have. Call it once the problem is known.
Outcome<> checkMistake(const ProblemUi& problem, Settings settings);

/// Returns the flags `--problem`, `--case` and `--select`.
Flags caseFlags();
/// Returns the other flags of a view, such as `--step`, `--show`, `--zoom` and `--theme`.
Flags viewFlags();
/// Returns the problem, the case and the view that all those flags ask for, apart from the theme.
OpenRequest openRequestFrom(Arguments& arguments);
/// Returns the theme that `--theme` names, or null if the flag is absent.
const Theme* themeFrom(Arguments& arguments);

/// Parses a step: a whole number, or `end`, which gives `lastStep`. Returns nothing for any other text. It
/// does not check the range, so the result may be negative.
std::optional<Step> stepFrom(const QString& text);

} // namespace stepboard
