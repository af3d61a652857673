#include "ui/lesson/view_edit.h"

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
    // Settings decide where a timeline opens, so the step is spelled out when they change.
    if (hasNewSettings || hasNewTimeline || before.position != after.position ||
        before.selection != after.selection) {
        const bool keepsRange = slide.endStep && before.position == after.position;
        stored.base.position = shown.base.position;
        stored.step = keepsRange ? std::optional(stored.step.value_or(0)) : shown.step;
        stored.select = shown.select;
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
    if (hasNewSettings || hasNewTimeline || before.layers != after.layers) {
        return {};
    }
    return before.position != after.position ? "step" : "camera";
}

} // namespace stepboard
