#pragma once

#include "ui/base/text.h"
#include "ui/problems/coin/model.h"

namespace stepboard::coin {

using stepboard::toText;

QString nameOf(Player player);
QString toText(Score score);
/// Returns "possible" or "impossible".
QString possibleText(bool possible);

/// Returns a sentence that says what toss number `tosses` did, and why the game stops if it does. Tosses
/// count from 1, and `score` is the score after that toss.
QString tossSentence(int rounds, int tosses, bool heads, Score score);
QString captionOf(const Model& model, const ViewState& view);
QString tooltipOf(const Model& model, Score score, const ViewState& view);
/// Returns a sentence that explains why the game's target is possible or not, without using the formula.
QString informalExplanation(const TossSequence& game);

} // namespace stepboard::coin
