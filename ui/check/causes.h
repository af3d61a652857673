#pragma once

#include "engine/check/trials.h"
#include "ui/run/source_file.h"

namespace stepboard {

/// An explanation, for a beginner, of why a program crashed, exceeded a limit or did not compile.
struct FailureCause {
    QString text;
    int line = 0;               ///< In the source, from 1. It is 0 if none is known.
    bool isOutOfBounds = false; ///< The program indexes outside an array.
};

/// Returns the general advice for a program that indexes outside an array.
QString outOfBoundsText();

/// Explains the first error in the messages of a compiler, an interpreter or a sanitizer, in the current
/// language. Returns nothing if no error is recognised.
std::optional<FailureCause> causeInMessages(const QString& messages, const SourceFile& source);
/// Returns the cause if the run was stopped for its memory, its output or its processes, and otherwise
/// nothing, even if it ran out of time. `megabytes` is the memory limit, for the message.
std::optional<FailureCause> causeOfLimit(const Run& run, int megabytes);
/// Explains a crash from its exit status or signal alone, for when the messages say nothing useful.
FailureCause causeOfCrash(const Run& run);

} // namespace stepboard
