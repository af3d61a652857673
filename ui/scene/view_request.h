#pragma once

#include "ui/scene/problem_ui.h"

namespace stepboard {

/// A view as command-line flags or a lesson describe it, not yet validated against a scene.
struct ViewRequest {
    ViewState base{}; ///< Everything except the step and the selection.
    /// If unset, it is the last step when a cell is selected, and otherwise the track's `initialStep`.
    std::optional<Step> step{};
    std::optional<std::pair<int, int>> select{}; ///< The selected cell, as the user writes it.
    bool centresOnSelection = false;
    /// Instead of failing, clamps a step that is out of range and drops a selection that is outside the grid.
    bool allowsOutOfRange = false;
    std::optional<CellRect> originalGrid{}; ///< The earlier grid, if the input has been edited since.

    bool operator==(const ViewRequest&) const = default;

    /// Returns the view for this scene. Fails if the scene lacks the requested track, layer, cell or step,
    /// with a message that lists the valid ones.
    Outcome<ViewState> resolve(const Scene& scene) const;
    /// Returns the result of `resolve`, or if that fails, the initial view with only the settings kept.
    ViewState resolveOrDefault(const Scene& scene) const;
    /// Returns `select` as a cell, or nothing if it is unset. Fails if the cell is outside the grid.
    Outcome<std::optional<Cell>> selectionIn(const GridShape& grid) const;
};

/// Returns the request that resolves to this view, except that the fraction between two steps is dropped.
ViewRequest requestFor(const Scene& scene, const ViewState& view);

/// Returns `step`, or the track's length for `lastStep`. Fails if the step is outside the track.
Outcome<Step> checkedStep(const Track& track, Step step);

} // namespace stepboard
