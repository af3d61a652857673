#pragma once

#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {

/// A tree of up to this many calls is always drawn in full. In a larger one, subtrees are folded into call
/// counts, and zooming in unfolds them.
inline constexpr int maxUnfoldedCalls = 150;

/// One call in the laid-out tree.
struct CallNode {
    Cell cell;
    int parent = -1;              ///< An index into the result of `layOutCalls`; -1 for the root.
    Move via = Move::DiscardLeft; ///< The move from the parent.
    int depth = 0;
    /// The horizontal range that is reserved for its subtree.
    double left = 0;
    double right = 0;
    CallVisit visit{};
    int score = 0;         ///< What the moves from the root have gained.
    bool isFolded = false; ///< Its subtree is drawn as a count.
    bool isOnPath = false; ///< On the path from the root to the current call.

    double x() const { return (left + right) / 2; }
};

/// The space that is available for the tree.
struct TreeArea {
    /// The horizontal range of the whole tree. Only the part inside `visible` is on the page.
    double left = 0;
    double right = 0;
    QRectF visible;
    int levels = 0; ///< How many levels fit.
};

/// Returns the nodes that fit, each after its parent, including calls of later steps. The cost depends only
/// on the visible part.
std::vector<CallNode> layOutCalls(const Walkthrough& walkthrough, const TreeArea& area);
/// Returns whether the subtree at `cell` is small enough to draw in full: it has at most `maxUnfoldedCalls`
/// calls without a memo. Always true if the row or column is above `CallTree::maxDepth`. The default cell is
/// the root.
bool isUnfolded(const Model& model, Cell cell = {});
/// Returns the number of levels below the root if every call of this algorithm is drawn, and otherwise
/// nothing.
std::optional<int> depthIfFullyDrawn(const Walkthrough& walkthrough);

/// Returns a node's label, such as "2,3".
QString labelOf(Cell cell);
/// Returns a call count as text that is short enough to go under a folded node.
QString foldedCountText(const Magnitude& calls);
inline constexpr TextStyle nodeTextStyle{metrics::labelSize, {}, FontFace::Bold};

} // namespace stepboard::card
