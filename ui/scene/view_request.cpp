#include "ui/scene/view_request.h"

#include "ui/base/text.h"

namespace stepboard {

Outcome<std::optional<Cell>> ViewRequest::selectionIn(const GridShape& grid) const {
    if (!select) {
        return std::optional<Cell>();
    }
    const Cell cell = grid.cellOf(select->first, select->second);
    if (!grid.cells.contains(cell)) {
        const auto [first, second] = grid.coordinateRanges();
        return Failure{fill(Text::tr("there is no cell %1: the cells run from %2 to %3"),
                            pairText(select->first, select->second), pairText(first.low, second.low),
                            pairText(first.high, second.high))};
    }
    return std::optional(cell);
}

Outcome<ViewState> ViewRequest::resolve(const Scene& scene) const {
    const ProblemUi& problem = scene.problem();
    const QStringList tracks = idsOf(problem.tracks());
    if (!base.position.track.isEmpty() && !tracks.contains(base.position.track)) {
        return Failure{fill(Text::tr("%1 has no track “%2”; it has %3"), problem.id(), base.position.track,
                            tracks.join(", "))};
    }
    const QStringList layers = problem.layerIds();
    for (const auto& layer : base.layers) {
        if (!layers.contains(toText(layer.first))) {
            return Failure{fill(Text::tr("%1 has no layer “%2”; it has %3"), problem.id(), layer.first,
                                layers.join(", "))};
        }
    }
    const auto selection = selectionIn(scene.grid());
    if (!selection && !allowsOutOfRange) {
        return selection.error();
    }
    ViewState view = base;
    view.camera = base.camera.afterGridChange(originalGrid.value_or(scene.grid().cells), scene.grid().cells);
    view.selection = selection ? *selection : std::nullopt;
    if (centresOnSelection && view.selection) {
        view.camera.centre = centreOf(*view.selection);
    }
    const Track track = scene.track(view);
    const Step wanted = step.value_or(select ? lastStep : track.initialStep);
    const Outcome<Step> at = allowsOutOfRange ? wanted : checkedStep(track, wanted);
    if (!at) {
        return at.error();
    }
    view.position.step = *at;
    return scene.clamped(view);
}

ViewState ViewRequest::resolveOrDefault(const Scene& scene) const {
    const Outcome<ViewState> asked = resolve(scene);
    return asked ? *asked : *ViewRequest{{.settings = base.settings}}.resolve(scene);
}

ViewRequest requestFor(const Scene& scene, const ViewState& view) {
    ViewRequest request{view, view.position.step};
    request.base.position = {view.position.track};
    request.base.selection.reset();
    if (view.selection) {
        request.select = scene.grid().coordinatesOf(*view.selection);
    }
    return request;
}

Outcome<Step> checkedStep(const Track& track, Step step) {
    if (step != lastStep && (step < 0 || step > track.length)) {
        return Failure{fill(Text::tr("there is no step %1: the steps run from 0 to %2"),
                            QString::number(step), QString::number(track.length))};
    }
    return std::min(step, track.length);
}

} // namespace stepboard
