#pragma once

#include "engine/check/trials.h"
#include "ui/run/source_file.h"

namespace stepboard {

/// Why a program crashed or did not compile, for a beginner.
struct Cause {
    QString words;
    int line = 0;           ///< 0 if none is known.
    bool isOutside = false; ///< It reaches outside an array.
};

QString outsideWords();

/// The first that a compiler, an interpreter or a sanitizer tells of, in the present language.
std::optional<Cause> causeIn(const QString& messages, const SourceFile& source);
/// Returns the cause if the run was stopped for its memory, its output or its processes.
std::optional<Cause> causeOfLimit(const Run& run, int megabytes);
/// From no more than how it ended.
Cause causeOfCrash(const Run& run);

} // namespace stepboard
