#include "app/view_flags.h"

#include "ui/controls/look.h"
#include "ui/problems.h"
#include "ui/text/text.h"

namespace stepboard {
namespace {

std::optional<std::pair<int, int>> pairFrom(Arguments& arguments, const QString& flag) {
    const QStringList parts = arguments.text(flag).split(',');
    bool first = false;
    bool second = false;
    const std::pair pair(parts.value(0).toInt(&first), parts.value(1).toInt(&second));
    if (parts.size() == 2 && first && second) {
        return pair;
    }
    if (arguments.has(flag)) {
        arguments.refuseValue(flag, Text::tr("two whole numbers, as in 2,3"));
    }
    return std::nullopt;
}

/// "snake: a, b; coin: c"
QString byProblem(const std::function<QStringList(const ProblemUi&)>& names) {
    QStringList parts;
    for (const ProblemUi* problem : problemUis()) {
        parts << problem->id() + ": " + names(*problem).join(", ");
    }
    return parts.join("; ");
}

QStringList layerIds(const ProblemUi& problem) {
    QStringList ids;
    for (const LayerOption& option : problem.layers()) {
        ids << toText(option.layer.id);
    }
    return ids;
}

QStringList mistakeIds() {
    QStringList ids;
    for (const ProblemUi* problem : problemUis()) {
        for (const KnownMistake& mistake : problem->engine().checking().mistakes({})) {
            ids << toText(mistake.id);
        }
    }
    return ids;
}

} // namespace

Flags settingFlags(bool drawn) {
    Flags flags;
    for (const ProblemUi* problem : problemUis()) {
        for (const Setting& setting : problem->settings()) {
            if (drawn || setting.isRule || setting.restartsTimeline) {
                flags.push_back({{setting.id},
                                 setting.legalValues(),
                                 fill(Text::tr("%1: %2 (default %3)"), problem->id(), setting.title,
                                      setting.valueIn({}))});
            }
        }
    }
    return flags;
}

Variant variantFrom(Arguments& arguments) {
    Variant variant;
    for (const ProblemUi* problem : problemUis()) {
        for (const Setting& setting : problem->settings()) {
            if (setting.allows(arguments.text(setting.id))) {
                variant.set(setting.id.toStdString(), arguments.text(setting.id).toStdString());
            } else if (arguments.has(setting.id)) {
                arguments.refuseValue(setting.id, setting.legalValues());
            }
        }
    }
    if (arguments.has("mistake")) {
        variant.set("mistake", arguments.oneOf("mistake", mistakeIds()).toStdString());
    }
    return variant;
}

Flags caseFlags() {
    return {{{"problem"}, "PROBLEM", Text::tr("Read the input as this problem, and skip detection")},
            {{"case"}, "N", Text::tr("One case of the file, from 1")},
            {{"select"}, "A,B", Text::tr("A cell: (row, column), (M, N) or (i, j)")}};
}

Flags viewFlags() {
    return {{{"step"}, "N|end", Text::tr("The step of the timeline; 0 is the start")},
            {{"track"}, "NAME", fill(Text::tr("Another timeline (%1)"), byProblem([](const ProblemUi& p) {
                                         return idsOf(p.tracks());
                                     }))},
            {{"show"},
             "LAYERS",
             fill(Text::tr("Layers to switch on, with commas between (%1)"), byProblem(layerIds))},
            {{"hide"}, "LAYERS", Text::tr("Layers to switch off")},
            {{"zoom"}, "FACTOR", Text::tr("Zoom in on the selected cell, or else follow the step")},
            {{"mistake"}, "ID", Text::tr("Show a known mistake beside the right solution")},
            {{"code-language"}, idsOf(codeLanguages()).join('|'), Text::tr("The language of the code")},
            {{"theme"}, idsOf(themeOptions()).join('|'), Text::tr("The colours")}};
}

Opening openingFrom(Arguments& arguments) {
    const ProblemUi* problem =
        arguments.has("problem") ? arguments.problem(arguments.text("problem")) : nullptr;
    Opening opening{problem ? &problem->engine() : nullptr,
                    arguments.number("case", {1, maxCases}).value_or(1) - 1};
    ViewState& view = opening.view.base;
    view.variant = variantFrom(arguments);
    view.position.track = arguments.text("track");
    for (const QString flag : {"show", "hide"}) {
        for (const QString& layer : arguments.list(flag)) {
            view.layers[layer.toStdString()] = flag == "show";
        }
    }
    if (arguments.has("code-language")) {
        view.codeLanguage = arguments.oneOf("code-language", idsOf(codeLanguages()));
    }
    opening.view.select = pairFrom(arguments, "select");
    opening.view.step = stepFrom(arguments.text("step"));
    if (arguments.has("step") && !opening.view.step) {
        arguments.refuseValue("step", Text::tr("a step from 0, or “end”"));
    }
    if (arguments.has("zoom")) {
        view.camera = {arguments.text("zoom").toDouble(), {}, !opening.view.select};
        opening.view.centresOnSelection = true;
        if (!(view.camera.zoom >= 1 && view.camera.zoom <= 1e6)) {
            arguments.refuseValue("zoom", Text::tr("a number from 1 to 1000000"));
        }
    }
    return opening;
}

const Theme* themeFrom(Arguments& arguments) {
    return findTheme(arguments.oneOf("theme", idsOf(themeOptions())));
}

std::optional<Step> stepFrom(const QString& text) {
    bool isNumber = false;
    const Step step = text.toLongLong(&isNumber);
    if (text == "end") {
        return lastStep;
    }
    return isNumber ? std::optional(step) : std::nullopt;
}

} // namespace stepboard
