#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace stepboard {

// What stands around the figure in a `DocumentView`. One file each.

/// The strips above a document's picture: what has happened to its file, and what it has to say.
QWidget* makeNotices(SceneDocument& document, Workspace& workspace);

/// A control for each setting that the problem declares.
QWidget* makeSettingsPanel(SceneDocument& document);
/// The transport buttons, the scrubber, the typed step, the track and the speed. Its focus is the typed
/// step's, and Return gives it back to `figure`.
QWidget* makeTimelineBar(SceneDocument& document, QWidget& figure);
/// The code, the scene's panels and its list.
QWidget* makeSidePanel(SceneDocument& document);
void copyProgram(const SceneDocument& document);

} // namespace stepboard
