#pragma once

#include "ui/document/scene_document.h"

// Links the lines of a document's text to its picture. Lines count from 1.
namespace stepboard {

/// Returns what a line of the input means, for the editor's margin. It is empty if there is nothing to say.
QString noteForLine(const SceneDocument& document, int line);
/// Shows the line's case, and selects the cell that the line names, if it names one. If the answer was not
/// shown, selecting also goes back to step 0. It does nothing while the document is busy or the view is
/// concealed, or if the line is not data of a valid case.
void showLine(SceneDocument& document, int line);

} // namespace stepboard
