#pragma once

#include "ui/problems/snake/model.h"

#include <QString>

namespace stepboard::snake {

/// Returns "right", "down", "left" or "up".
QString nameOf(Direction direction);
/// Returns the rule's label, such as "Tail first".
QString nameOf(TailRule rule);
/// Returns "turn left" or "turn right".
QString nameOf(Side side);

/// Returns a sentence that says what happened at this point of the game.
QString captionOf(const Solution& game, const Snapshot& snapshot);
/// Returns the title of board 0 or 1 of a comparison. The boards are called A and B instead of left and
/// right, because one may be above the other.
QString boardTitle(const Model& model, int index);
/// Returns the caption for two boards: what each game did, or how they diverge at that step.
QString comparisonCaption(const Model& model, const ViewState& view);
/// Returns the line above one of two boards: the second and the length, or the answer once the game is over.
QString statusOf(const Solution& game, const Snapshot& snapshot);
/// Returns a cell's tooltip. If `showsFuture`, it also says when an apple is eaten and where the game ends.
QString tooltipOf(const Solution& game, Cell cell, const ViewState& view, bool showsFuture);
/// Returns a warning with both answers if the two tail rules give different ones, or else an empty string.
QString ruleWarning(const Solution& game, const Solution& underOtherRule);

} // namespace stepboard::snake
