#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace stepboard {

class Scrubber;

// The widgets around the figure in a `DocumentView`.

/// Makes the bars that show a document's notices and any trouble with its file.
QWidget* makeFileNotices(Document& document);
/// Makes those bars, and the ones about solving and about a text with no case.
QWidget* makeNotices(SceneDocument& document, Workspace& workspace);

/// Makes a panel with a control for each setting that the problem declares.
QWidget* makeSettingsPanel(SceneDocument& document);
/// Makes the bar with the playback buttons, the scrubber, the step field, the track and the speed. Focusing
/// the bar focuses the step field, and Return there gives the focus back to `figure`.
QWidget* makeTimelineBar(SceneDocument& document, Scrubber* scrubber, QWidget& figure);
/// Makes the panel with the code, the scene's own panels and its item list.
QWidget* makeSidePanel(SceneDocument& document);
/// Copies the full source of the scene's code listing to the clipboard, if there is a scene. It is defined in
/// `side_panel.cpp`.
void copyProgram(const SceneDocument& document);

} // namespace stepboard
