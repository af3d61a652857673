#pragma once

#include "ui/base/text.h"
#include "ui/problems/coin/model.h"

namespace stepboard::coin {

using stepboard::toText;

/// Returns "Younghee" or "Dongsu", translated.
QString nameOf(Player player);
/// Returns a score as text, such as "(2, 3)". Younghee's points come first.
QString toText(Score score);
/// Returns "possible" or "impossible".
QString possibleText(bool possible);

/// Returns a sentence that says what toss number `tosses` did, and why the game stops if it does. Tosses
/// count from 1, and `score` is the score after that toss.
QString tossSentence(int rounds, int tosses, bool heads, Score score);
/// Returns the caption for the view's step: the target score at step 0, and after that what the latest toss
/// did. For a concealed view, it only asks which scores a game can end on.
QString captionOf(const Model& model, const ViewState& view);
/// Returns the tooltip for a score's cell: the points, and the first query that asks about it, if any. If the
/// view shows the answer, it also says why the score is possible or not, and how likely a possible one is.
QString tooltipOf(const Model& model, Score score, const ViewState& view);
/// Returns a sentence that explains why the game's target is possible or not, without using the formula.
QString informalExplanation(const TossSequence& game);

} // namespace stepboard::coin
