#pragma once

#include "app/command.h"
#include "ui/document/document.h"

// The flags that several commands share.
namespace stepboard {

/// One for each setting that the problems declare; with `drawn` false, only those that every command takes.
Flags settingFlags(bool drawn);
Variant variantFrom(Arguments& arguments);

/// Which case, read as which problem, with which cell.
Flags caseFlags();
/// The rest of a view.
Flags viewFlags();
Opening openingFrom(Arguments& arguments);
/// Null if the flag is absent.
const Theme* themeFrom(Arguments& arguments);

/// A number, or `lastStep` for `end`.
std::optional<Step> stepFrom(const QString& text);

} // namespace stepboard
