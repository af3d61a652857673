#pragma once

#include "ui/problems/card/walkthrough.h"
#include "ui/scene/problem_ui.h"

// Builds a table from a checked program: each cell is its answer for the cards that remain in that state.
namespace stepboard::card {

/// Runs the program once for each cell in which both piles have cards, and finds the first cell in fill order
/// that it gets wrong. The result's `output` is the input's text followed by the answers, for
/// `programTableOf`. Returns an empty analysis if a pile has more than 10 cards.
FailureAnalysis analyzeProgramTable(const std::shared_ptr<const Input>& input, const Runner& program);
/// Returns the program's N × N table row by row, without the cells in which a pile is empty. A value is -1
/// where it printed no score. The result is empty unless `comparison` holds the output of
/// `analyzeProgramTable` for exactly this input.
std::vector<int> programTableOf(const Input& input, const Comparison& comparison);
/// Returns a walkthrough that shows the program's table, with its wrong cells in red. `model.programTable`
/// must not be empty. It is only for `tableFigure`: its track, panels and caption are empty.
WalkthroughPtr programWalkthrough(const Model& model, const ViewState& view);

} // namespace stepboard::card
