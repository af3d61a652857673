#pragma once

#include "ui/export/sheets.h"
#include "ui/lesson/slide_sequence.h"
#include "ui/lesson/slide_text.h"

// Turns a slide into something that can be drawn, with no window. All of this may run on a worker thread.
namespace stepboard {

/// Returns a ballot with the poll's options, in the current language, and no votes yet.
Ballot ballotOf(const Poll& poll);

/// Solves the input with the slide's settings. Returns null for a slide with no figure.
ScenePtr sceneOf(const Slide& slide, const AnyInput& input, const Progress& progress);
/// Returns the sheet that shows a slide at one stage. `number` is the slide's place in the lesson, from 1.
/// The scene (null for no figure) and text must be that slide's. A question may solve the input again. A game
/// slide shows the board after `moves`.
Sheet sheetOf(const Slide& slide, int number, ScenePtr scene, const SlideText& text, const SlideStage& stage,
              const Progress& progress, const Moves& moves = {});

/// Draws a small image of a slide, `size` pixels large. It parses and solves the input on every call, so it
/// may be slow, and may throw `Cancelled`. A slide whose input is invalid is drawn without its figure.
QImage thumbnailOf(const Slide& slide, const SlideStage& stage, QSize size, const Theme& theme,
                   const Progress& progress);

} // namespace stepboard
