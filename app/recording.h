#pragma once

#include "app/command.h"
#include "ui/files/open_request.h"
#include "ui/replay/replay.h"

// What `trace` and `export --program` share.
namespace stepboard {

/// Returns whether `--problem none` is given, which makes the input any text.
bool hasNoProblem(const Arguments& arguments);

/// Records the program at `source` on the case of `input` that `opening` asks for. It fails if the program
/// cannot be traced here, but not if it does not compile. An empty failure has been printed already.
Outcome<ReplayPtr> recordFile(const QString& source, const QString& input, const OpenRequest& opening,
                              const Arguments& arguments);

} // namespace stepboard
