#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {

/// Returns the call tree, drawn up to the view's step. Zooming stretches it horizontally, and unfolds deeper
/// levels of a large tree. Use it only if `model->canStoreAllCells()`.
FigurePtr treeFigure(ModelPtr model);
/// Returns a sentence on how often the selected state is called, or, with no selection at the last step, on
/// the size of the tree. Returns an empty string if neither applies, or if the selected state is unreachable,
/// has an empty pile, or is too deep to count.
QString treeCaption(const Walkthrough& walkthrough);

} // namespace stepboard::card
