#pragma once

#include "engine/card/moves.h"
#include "ui/figure/canvas.h"
#include "ui/figure/legend.h"
#include "ui/figure/viewport.h"

namespace stepboard::card {

struct CardStyle {
    bool highlighted = false;
    double opacity = 1; ///< Below 1, the card fades into `background`.
    QColor background{};
    int maxFontSize = 22;
    QRectF numberRect{}; ///< Where the number is drawn; null for the whole card.
};

/// Draws one card in its pile's colour. The number is left out if it would be too small to read.
void paintCard(Canvas& canvas, const QRectF& rect, Pile pile, int number, const CardStyle& style = {});

/// Returns the pen for the path of a game other than the best one.
QPen otherGamePen(const Theme& theme);

/// Says what an arrow tells about a move: it is a best move, an ordinary or worse one, not decided yet, or
/// not allowed. `Illegal` is drawn as a crossed-out line with no head.
enum class ArrowStyle : std::uint8_t { Best, Plain, Undecided, Illegal };

/// Draws an arrow. `unit` is the height of a cell, which decides the arrow's thickness.
void paintArrow(Canvas& canvas, QPointF from, QPointF to, ArrowStyle style, double unit);

/// Arrows are drawn on cells of this height or more.
inline constexpr double minCellHeightForArrows = 22;
/// Returns a legend entry with a sample arrow. It points right if `outwards`, and otherwise left.
Legend::Entry arrowEntry(const QString& label, ArrowStyle style, bool outwards);
/// Draws the arrow for one move between `cell` and the cell that the move leads to. It points away from
/// `cell` if `outwards` (states move forward), and otherwise into `cell` (values flow back). `textSize` is
/// the space to keep clear for the number in each cell.
void paintMoveArrow(Canvas& canvas, const Viewport& viewport, Cell cell, Move move, ArrowStyle style,
                    bool outwards, QSizeF textSize);

} // namespace stepboard::card
