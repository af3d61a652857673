#pragma once

#include "ui/export/sheets.h"
#include "ui/lesson/lesson.h"

// Lists the states that a student can put a slide in, so that a web page needs no solver of its own.
namespace stepboard {

/// A variant of a slide, with what it takes to draw it.
struct PlannedVariant {
    SlideVariant variant{};
    Settings settings{};
    Moves moves{};
};

/// The most pictures that the variants of one slide may need.
inline constexpr int maxVariantSheets = 128;

/// Returns every position of the slide's game, or nothing if there are more than `maxVariantSheets`.
std::vector<PlannedVariant> positionsOfGame(const Slide& slide, const Scene& scene);
/// Returns every combination of the slide's controls, its own first, or nothing if there are more than
/// `maxCount`. A number is offered from its lowest value to a little above its usual one.
std::vector<PlannedVariant> combinationsOfControls(const Slide& slide, int maxCount);

} // namespace stepboard
