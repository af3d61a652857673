#pragma once

#include "ui/problems/card/walkthrough.h"
#include "ui/scene/problem_ui.h"

// Builds a table from a checked program: each cell is its answer for the cards that remain in that state.
namespace stepboard::card {

/// Runs the program once for each cell, and finds the first cell in fill order that it gets wrong. Returns an
/// empty analysis if a pile has more than 10 cards.
FailureAnalysis analyzeProgramTable(const std::shared_ptr<const Input>& input, const Runner& program);
/// Returns the program's table row by row, with -1 where it printed no score. The result is empty unless
/// `comparison` holds the output of `analyzeProgramTable` for exactly this input.
std::vector<int> programTableOf(const Input& input, const Comparison& comparison);
/// Returns a walkthrough that shows the program's table, with its wrong cells in red.
WalkthroughPtr programWalkthrough(const Model& model, const ViewState& view);

} // namespace stepboard::card
