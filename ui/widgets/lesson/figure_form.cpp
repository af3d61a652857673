#include "ui/base/text.h"
#include "ui/problems/problems.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"

namespace stepboard {
namespace {

/// Returns a field for each layer, part and panel that the slide can show.
std::vector<SlideFields::Field<bool>> partFields(const LessonDocument& lesson) {
    std::vector<SlideFields::Field<bool>> fields;
    const auto addPart = [&](const QString& name, const QString& label, bool VisibleParts::*part) {
        fields.push_back({name, label, [part](const Slide& slide) { return slide.view.base.parts.*part; },
                          [part](Slide& slide, bool on) { slide.view.base.parts.*part = on; }});
    };
    fields.push_back({"answer", Text::tr("Answer"),
                      [&lesson](const Slide& slide) {
                          return lesson.scene()->showsAnswer(slide.view.resolveOrDefault(*lesson.scene()));
                      },
                      [](Slide& slide, bool on) { slide.view.base.setLayerVisible(answerLayer, on); }});
    for (const LayerOption& option : lesson.scene()->problem().layers()) {
        fields.push_back(
            {toText(option.layer.id), option.label,
             [&lesson, option](const Slide& slide) {
                 return lesson.scene()->showsLayer(option.layer,
                                                   slide.view.resolveOrDefault(*lesson.scene()));
             },
             [option](Slide& slide, bool on) { slide.view.base.setLayerVisible(option.layer, on); }});
    }
    addPart("caption", Text::tr("Caption"), &VisibleParts::caption);
    addPart("legend", Text::tr("Legend"), &VisibleParts::legend);
    addPart("banner", Text::tr("Banner"), &VisibleParts::banner);
    std::vector<Option> panels{{"code", Text::tr("Code")}};
    QStringList usual("code");
    for (const Panel& panel : lesson.scene()->panels(lesson.view())) {
        panels.push_back({panel.id, panel.title});
        usual += panel.showsInput ? QStringList() : QStringList(panel.id);
    }
    const auto shownBy = [usual](const VisibleParts& parts) {
        return parts.code ? parts.panels.value_or(usual) : QStringList();
    };
    for (const Option& panel : panels) {
        fields.push_back(
            {"panel-" + panel.id, panel.label,
             [=](const Slide& slide) { return shownBy(slide.view.base.parts).contains(panel.id); },
             [=](Slide& slide, bool on) {
                 VisibleParts& parts = slide.view.base.parts;
                 QStringList ids = shownBy(parts);
                 ids.removeAll(panel.id);
                 ids += on ? QStringList(panel.id) : QStringList();
                 parts.code = !ids.isEmpty();
                 parts.panels = parts.code ? std::optional(ids) : std::nullopt;
             }});
    }
    addPart("large-panels", Text::tr("Draw these panels large"), &VisibleParts::largePanels);
    return fields;
}

QWidget* makeStepFields(SlideFields& fields) {
    LessonDocument& lesson = fields.lesson();
    const auto steps = [&lesson] { return lesson.steps().value_or(SlideSteps{}); };
    const auto range = [steps] {
        return Range{0,
                     static_cast<int>(std::min<Step>(steps().track.length, std::numeric_limits<int>::max()))};
    };
    const auto stepField = [=, &lesson](const QString& name, const QString& label, Step SlideSteps::*end) {
        const auto set = [=, &lesson](Slide& slide, int step) {
            SlideSteps changed = steps();
            // A slide that stays at one step goes on doing so when that step changes.
            changed.last = changed.last == changed.first ? 0 : changed.last;
            changed.*end = step;
            if (lesson.steps()) {
                setSteps(slide, *lesson.solver().scene(), changed.first, changed.last);
            }
        };
        return SlideFields::Field<int>{name, label,
                                       [=](const Slide&) { return static_cast<int>(steps().*end); }, set};
    };
    QWidget* stride = fields.makeSpinBox({"slide-stride", Text::tr("Steps per click"),
                                          [](const Slide& slide) { return static_cast<int>(slide.stride); },
                                          [](Slide& slide, int count) { slide.stride = count; }},
                                         [range] {
                                             return Range{1, std::max(1, range().high)};
                                         });
    return withLayout(columnOf(
        {headingLabel(Text::tr("Steps of this slide")),
         fields.makeSpinBox(stepField("slide-from", Text::tr("Start at step"), &SlideSteps::first), range),
         fields.makeSpinBox(stepField("slide-until", Text::tr("End at step"), &SlideSteps::last), range),
         fields.showOnlyIf([](const Slide& slide) { return slide.endStep.has_value(); }, stride)},
        4));
}

} // namespace

QWidget* makeFigureForm(SlideFields& fields, QWidget* inputPanel) {
    QWidget* problem = fields.makeComboBox(
        {"slide-figure", Text::tr("Figure"),
         [](const Slide& slide) { return slide.problem ? slide.problem->id() : QString(); },
         [](Slide& slide, const QString& id) { slide = slide.withSampleOf(findProblemUi(id)); }},
        [] {
            std::vector<Option> options = problemOptions();
            options.insert(options.begin(), {{}, Text::tr("No figure")});
            return options;
        });
    QLabel* hint =
        wrappingLabel(Text::tr("Choose a problem to draw its figure on this slide. You can then change "
                               "the input, and choose the steps on the timeline."),
                      QPalette::PlaceholderText);
    return withLayout(
        columnOf({headingLabel(Text::tr("Problem")), problem,
                  fields.showOnlyIf([](const Slide& slide) { return !slide.problem; }, hint),
                  fields.showOnlyIf([](const Slide& slide) { return slide.problem && !slide.isHandsOn(); },
                                    makeStepFields(fields)),
                  fields.showOnlyIf([](const Slide& slide) { return slide.problem; }, inputPanel),
                  fields.makeCheckList("slide-parts", Text::tr("Show"),
                                       [&fields] { return partFields(fields.lesson()); }),
                  nullptr},
                 8));
}

} // namespace stepboard
