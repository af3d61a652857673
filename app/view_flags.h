#pragma once

#include "app/command.h"
#include "ui/document/input_document.h"

// The flags that several commands share.
namespace stepboard {

/// Returns a flag for each setting that decides which answer is right, such as `--rule`. `withView` adds
/// those that only change what is shown, such as `--algorithm`.
Flags settingFlags(bool withView);
/// Those of every problem. Refuses a value that none has.
Settings settingsFrom(Arguments& arguments);
/// Once the problem is known: refuses a mistake that only another problem has.
Outcome<> checkMistake(const ProblemUi& problem, Settings settings);

/// Which case, read as which problem, with which cell.
Flags caseFlags();
/// The rest of a view.
Flags viewFlags();
OpenRequest openRequestFrom(Arguments& arguments);
/// Null if the flag is absent.
const Theme* themeFrom(Arguments& arguments);

/// A number, or `lastStep` for `end`.
std::optional<Step> stepFrom(const QString& text);

} // namespace stepboard
