#pragma once

#include "ui/coin/model.h"
#include "ui/text/text.h"

namespace stepboard::coin {

using stepboard::toText;

QString nameOf(Player player);
QString toText(Score score);
QString verdictWord(bool possible);

/// What toss number `tosses` did, which left the score at `score`, and why the game stops if it does.
QString tossSentence(int rounds, int tosses, bool heads, Score score);
QString captionOf(const Model& model, const ViewState& view);
QString tooltipOf(const Model& model, Score score, const ViewState& view);
/// The formula with the numbers put in.
QString formulaSentence(int rounds, Score score);

} // namespace stepboard::coin
