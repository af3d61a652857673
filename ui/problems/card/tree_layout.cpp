#include "ui/problems/card/tree_layout.h"

#include "ui/problems/card/captions.h"

namespace stepboard::card {
namespace {

/// About as many leaves as the largest unfolded subtree has.
constexpr double heaviest = 100;
constexpr double narrowestLeaf = 9;

/// The leaves of a small subtree. Large ones weigh alike, or the largest would crowd out its siblings.
double weightOf(const Model& model, Cell cell) {
    if (!isUnfolded(model, cell)) {
        return heaviest;
    }
    double leaves = 0;
    for (const Move move : allMoves) {
        leaves += isLegal(*model.input, cell, move) ? weightOf(model, cellAfterMove(cell, move)) : 0;
    }
    return std::max(1.0, leaves);
}

/// The same for the tree that a memo really makes, in which a hit is a leaf.
double ownWeightOf(const Walkthrough& walkthrough, Cell cell, CallVisit visit) {
    if (visit.kind != CallVisit::Kind::Made || isOver(walkthrough.input, cell)) {
        return isOver(walkthrough.input, cell) ? 1 : 1.5;
    }
    double leaves = 0;
    for (const Move move : allMoves) {
        leaves += isLegal(walkthrough.input, cell, move) ? ownWeightOf(walkthrough, cellAfterMove(cell, move),
                                                                       walkthrough.callBy(cell, visit, move))
                                                         : 0;
    }
    return leaves;
}

int depthBelow(const Walkthrough& walkthrough, Cell cell, CallVisit visit, bool stopsAtHits) {
    int depth = 0;
    for (const Move move : allMoves) {
        if (isLegal(walkthrough.input, cell, move) && (visit.kind == CallVisit::Kind::Made || !stopsAtHits)) {
            depth = std::max(depth, 1 + depthBelow(walkthrough, cellAfterMove(cell, move),
                                                   walkthrough.callBy(cell, visit, move), stopsAtHits));
        }
    }
    return depth;
}

/// Only what the memo cuts off has to be folded.
bool foldsOnlyHits(const Walkthrough& walkthrough) {
    return !isUnfolded(walkthrough.model) &&
           walkthrough.callsFrom({}, walkthrough.firstCall()).exact.value_or(maxUnfoldedCalls + 1) <=
               maxUnfoldedCalls;
}

std::vector<CallNode> childrenOf(const Walkthrough& walkthrough, const CallNode& node, int index) {
    std::vector<CallNode> children;
    double total = 0;
    for (const Move move : allMoves) {
        if (isLegal(walkthrough.input, node.cell, move)) {
            const Cell cell = cellAfterMove(node.cell, move);
            const CallVisit visit = walkthrough.callBy(node.cell, node.visit, move);
            const double least = isUnfolded(walkthrough.model, node.cell) ? 0 : heaviest / 2;
            const double weight = node.visit.kind == CallVisit::Kind::Made && foldsOnlyHits(walkthrough)
                                      ? ownWeightOf(walkthrough, cell, visit)
                                      : std::max(weightOf(walkthrough.model, cell), least);
            const int gain = move == Move::TakeRight ? walkthrough.input.right[node.cell.column] : 0;
            children.push_back(
                {cell, index, move, node.depth + 1, total, total + weight, visit, node.score + gain});
            total += weight;
        }
    }
    const double scale = (node.right - node.left) / std::max(1.0, total);
    for (CallNode& child : children) {
        child.left = node.left + child.left * scale;
        child.right = node.left + child.right * scale;
    }
    return children;
}

bool fitsLabel(const Walkthrough& walkthrough, const CallNode& node) {
    return isOver(walkthrough.input, node.cell) ||
           node.right - node.left >=
               std::max(
                   textWidth(labelOf(node.cell), nodeTextStyle),
                   textWidth(foldedCountText(walkthrough.callsFrom(node.cell, node.visit)), nodeTextStyle)) +
                   10;
}

} // namespace

bool isUnfolded(const Model& model, Cell cell) {
    // The layout stops short of such a cell, so it is met only within a small subtree.
    if (std::max(cell.row, cell.column) > CallTree::maxDepth) {
        return true;
    }
    return model.tree().callsFrom(cell).exact.value_or(maxUnfoldedCalls + 1) <= maxUnfoldedCalls;
}

std::optional<int> depthIfFullyDrawn(const Walkthrough& walkthrough) {
    if (!isUnfolded(walkthrough.model) && !foldsOnlyHits(walkthrough)) {
        return std::nullopt;
    }
    return depthBelow(walkthrough, {}, walkthrough.firstCall(), foldsOnlyHits(walkthrough));
}

std::vector<CallNode> layOutCalls(const Walkthrough& walkthrough, const TreeArea& area) {
    const std::vector<Cell> path = walkthrough.callPath();
    std::vector<CallNode> nodes{{.cell = {},
                                 .left = area.left,
                                 .right = area.right,
                                 .visit = walkthrough.firstCall(),
                                 .isOnPath = !path.empty()}};
    for (int index = 0; index < countOf(nodes); ++index) {
        const CallNode node = nodes[index];
        if (isOver(walkthrough.input, node.cell)) {
            continue;
        }
        std::vector<CallNode> children;
        if (node.depth + 1 < std::min(area.levels, CallTree::maxDepth) && node.right > area.visible.left() &&
            node.left < area.visible.right()) {
            children = childrenOf(walkthrough, node, index);
        }
        const bool isSmall = isUnfolded(walkthrough.model, node.cell) &&
                             node.right - node.left >= weightOf(walkthrough.model, node.cell) * narrowestLeaf;
        const bool hasRoom = isUnfolded(walkthrough.model) || isSmall ||
                             (node.visit.kind == CallVisit::Kind::Made && foldsOnlyHits(walkthrough)) ||
                             std::ranges::all_of(children, [&](const CallNode& child) {
                                 return fitsLabel(walkthrough, child);
                             });
        nodes[index].isFolded = children.empty() || !hasRoom;
        for (CallNode& child : hasRoom ? std::span(children) : std::span<CallNode>()) {
            child.isOnPath = node.isOnPath && child.depth < countOf(path) && path[child.depth] == child.cell;
            nodes.push_back(child);
        }
    }
    return nodes;
}

QString labelOf(Cell cell) {
    return QString("%1,%2").arg(cell.row).arg(cell.column);
}

QString foldedCountText(const Magnitude& calls) {
    return calls.log10 < 7 ? toText(calls) : scientificFromLog10(calls.log10);
}

} // namespace stepboard::card
