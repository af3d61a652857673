#pragma once

#include "ui/marks/marks.h"

namespace stepboard {

/// Returns how many programs to check at once: one more than there are cores, since a run spends part of its
/// time waiting for the system.
int defaultJobCount();

/// Returns the programs that have no result with the present settings, or could not be checked last time.
std::vector<const Submission*> uncheckedProgramsOf(const Marks& marks);

/// Checks those programs, `jobs` at a time, and returns when all are done. `deliver` gets each result with
/// its key for `Marks::results`, in no fixed order. It is called on the jobs' threads, but never by two at
/// once. May throw `Cancelled`.
void checkWhatChanged(const Marks& marks, int jobs, const Progress& progress,
                      const std::function<void(const QByteArray& key, const MarkPtr&)>& deliver);

} // namespace stepboard
