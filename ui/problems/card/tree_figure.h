#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {

/// Returns the call tree, drawn up to the view's step. Zooming stretches it horizontally.
FigurePtr treeFigure(ModelPtr model);
/// Returns a sentence on how often the selected state is called, or at the last step on the size of the tree.
/// Returns an empty string if neither applies.
QString treeCaption(const Walkthrough& walkthrough);

} // namespace stepboard::card
