#pragma once

#include "ui/export/sheets.h"
#include "ui/lesson/script.h"
#include "ui/lesson/slide_words.h"

// A slide as a picture, apart from any window. All of this may run on a worker.
namespace stepboard {

/// With no hands counted yet.
Ballot ballotOf(const Poll& poll);

/// Null for a slide with no figure.
ScenePtr sceneOf(const Slide& slide, const AnyInput& input, const Progress& progress);
/// It is slide `number`, and `scene` and `words` are its own. What a slide for playing reveals is a finished
/// game.
Sheet sheetOf(const Slide& slide, int number, ScenePtr scene, const SlideWords& words, const Beat& beat,
              const Progress& progress);

/// A small picture of it. A slide whose input is broken shows its words alone.
QImage thumbnailOf(const Slide& slide, const Beat& beat, QSize size, const Theme& theme,
                   const Progress& progress);

} // namespace stepboard
