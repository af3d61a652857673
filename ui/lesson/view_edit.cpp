#include "ui/lesson/view_edit.h"

#include "ui/lesson/slide_sequence.h"

namespace stepboard {
namespace {

bool showAnotherTimeline(const ProblemUi& problem, const ViewState& before, const ViewState& after) {
    return before.position.track != after.position.track ||
           std::ranges::any_of(problem.settings(), [&](const Setting& setting) {
               return setting.isMethod() && !setting.isRule &&
                      setting.valueIn(before.settings) != setting.valueIn(after.settings);
           });
}

} // namespace

QString applyViewEdit(Slide& slide, const Scene& scene, const ViewState& before, const ViewState& after) {
    const ViewRequest shown = requestFor(scene, after);
    ViewRequest& stored = slide.view;
    const bool hasNewSettings = before.settings != after.settings;
    const bool hasNewTimeline = showAnotherTimeline(scene.problem(), before, after);
    if (hasNewTimeline) {
        slide.endStep.reset();
        slide.stride = 1;
    }
    // A step of the timeline may drop the selection, which is no edit either.
    const bool hasNewSelection =
        before.selection != after.selection && (after.selection || before.position == after.position);
    if (hasNewTimeline || hasNewSettings || hasNewSelection) {
        // Settings and the selection decide where a timeline opens, so the step is spelled out.
        const bool moves = hasNewTimeline || (hasNewSelection && !slide.endStep);
        stored.step = moves ? shown.step : stepsOf(slide, scene).first;
        stored.base.position = shown.base.position;
        stored.select = moves || hasNewSelection ? shown.select : stored.select;
    }
    if (before.camera != after.camera) {
        stored.base.camera = after.camera;
        stored.centresOnSelection = false;
        stored.originalGrid.reset();
    }
    if (before.codeLanguage != after.codeLanguage) {
        stored.base.codeLanguage = after.codeLanguage;
    }
    stored.base.settings = after.settings;
    stored.base.layers = after.layers;
    return hasNewSettings || hasNewTimeline || before.layers != after.layers ? "" : "camera";
}

SlideSteps stepsOf(const Slide& slide, const Scene& scene) {
    const ViewState view = slide.view.resolveOrDefault(scene);
    const Track track = scene.track(view);
    if (const SlideSequence order(slide, allItems, track.length); order.hasRange()) {
        return {order.firstStage().step, order.lastStage().step, track};
    }
    return {view.position.step, view.position.step, track};
}

void setSteps(Slide& slide, const Scene& scene, Step first, Step last) {
    slide.view.step = first;
    slide.endStep = last > first ? std::optional(last) : std::nullopt;
    if (!scene.keepsSelection()) {
        slide.view.select.reset();
    }
}

} // namespace stepboard
