#pragma once

#include "ui/export/export.h"
#include "ui/replay/replay.h"

namespace stepboard {

/// Returns the page that shows a replay at the view's step: the problem's picture or the plain grids, the
/// other variables, the calls, the output and a caption. With `view.parts.code`, the source stands on the
/// left.
FigurePtr makeReplayPage(ReplayPtr replay);

/// Returns only the picture of what `Replay::finding` says, or null if that says nothing.
FigurePtr makeFindingFigure(ReplayPtr replay);

/// Returns the timeline of a replay by line, with a marker at its first difference.
Track trackOf(const Replay& replay);

/// Returns the sheets that exporting a replay gives. A still format gets `options.steps`, or else the step at
/// which the replay opens. An animation gets those steps, or else the whole run, by second or cell if it has
/// a picture. It fails for a step that does not exist, and for a format that is no picture.
Outcome<Sheets> planReplayExport(const ReplayPtr& replay, const ExportOptions& options, const Format& format);

} // namespace stepboard
