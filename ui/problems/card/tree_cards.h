#pragma once

#include "ui/problems/card/tree_layout.h"

// The nodes of a small tree of calls, which show the top cards and the score so far.
namespace stepboard::card {

inline constexpr double cardNodeHeight = 58;
/// The height of the labels above a node.
inline constexpr double edgeLabelHeight = 22;
/// The least distance between two levels of such nodes, which leaves room for the labels on the edges.
inline constexpr double tightestCardLevel = cardNodeHeight + edgeLabelHeight + 5;

/// Returns the size of a node that shows its cards, or that of a leaf that shows its total.
QSizeF cardNodeSize(const Input& input, const CallNode& node);

/// Draws the node's top cards and its score into its frame, and its state above that.
void paintNodeCards(Canvas& canvas, const QRectF& rect, const Input& input, const CallNode& node,
                    bool isSkipped);
/// Draws a leaf as a disc with the game's total. That of a best game is dark.
void paintLeafTotal(Canvas& canvas, const QRectF& rect, int total, bool isBest, const QPen& outline);
/// Draws the points that a move gains, beside the end of its edge above the node in `rect`.
void paintGain(Canvas& canvas, const QRectF& rect, int gain);

} // namespace stepboard::card
