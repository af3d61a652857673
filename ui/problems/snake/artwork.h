#pragma once

#include "engine/snake/rules.h"
#include "ui/figure/canvas.h"

// The snake's small drawings. `unit` is the size of a cell.
namespace stepboard::snake {

/// Returns the colour of the body at `fraction`, from 0 at the tail to 1 at the head.
QColor bodyColour(const Theme& theme, double fraction);

void paintHead(Canvas& canvas, QPointF centre, double unit, Direction heading);
void paintApple(Canvas& canvas, QPointF centre, double unit);
/// Draws a red cross in a circle of radius `reach`.
void paintCrash(Canvas& canvas, QPointF centre, double reach);
/// Draws a square badge, `size` wide, with the turn's letter: L for left or D for right.
void paintTurn(Canvas& canvas, QPointF centre, double size, Side side);

/// Returns the vector of length 1 in this direction, with y pointing down.
QPointF unitVectorOf(Direction heading);

} // namespace stepboard::snake
