#pragma once

#include "ui/base/text.h"
#include "ui/problems/card/model.h"

namespace stepboard::card {

using stepboard::toText;

QString nameOf(Algorithm algorithm);
QString nameOf(Pile pile);
/// Returns a move's name in lower case, such as "discard left".
QString nameOf(Move move);
/// Returns a move's name for a button, such as "Discard left".
QString buttonLabelOf(Move move);
/// Returns a cell of the table as text, such as `dp[2][3]`.
QString dpEntryText(Cell cell);
/// Returns a cell of the forward table as text, such as `f[2][3]`.
QString forwardEntryText(Cell cell);
/// Returns a count with thousands separators, or in scientific notation if it is too large.
QString toText(const Magnitude& count);
/// Returns a very short reason why the right card cannot be taken at `cell`, such as "blocked: 5 ≥ 3". It
/// does not check that this is so. Both piles must still have a card there.
QString illegalTakeText(const Input& input, Cell cell);

/// Returns a sentence that explains why a cell has its value. `choice` must be that cell's, and both piles
/// must still have a card there.
QString choiceSentence(const Input& input, Cell cell, const MoveChoice& choice);
/// Returns a sentence that says which scores a cell of the forward table passes to its neighbours. `score` is
/// the cell's own value, and both piles must still have a card there.
QString forwardStepSentence(const Input& input, Cell cell, int score);
/// Returns a sentence that says what move number `moves` of a game did, counting from 1.
QString moveSentence(const Input& input, const MoveSequence& game, int moves);
/// Returns a sentence that says where the model's `mistakenGame` goes wrong. The model must have one.
QString mistakeSentence(const Model& model);

} // namespace stepboard::card
