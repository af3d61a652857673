#include "app/view_flags.h"

#include "ui/base/text.h"
#include "ui/problems/problems.h"
#include "ui/widgets/controls/appearance.h"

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
        arguments.setValueError(flag, Text::tr("two whole numbers, as in 2,3"));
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

using Declarations = std::vector<std::pair<const ProblemUi*, Setting>>;

/// Two problems may each have a setting of the same name, and then share its flag.
std::map<QString, Declarations> settingsById() {
    std::map<QString, Declarations> all;
    for (const ProblemUi* problem : problemUis()) {
        for (const Setting& setting : problem->settings()) {
            all[setting.id()].emplace_back(problem, setting);
        }
    }
    return all;
}

QString legalValuesOf(const Declarations& declarations) {
    QStringList values;
    for (const auto& [problem, setting] : declarations) {
        values << setting.legalValues().split('|');
    }
    values.removeDuplicates();
    return values.join('|');
}

} // namespace

Flags settingFlags(bool withView) {
    Flags flags;
    for (const auto& [id, declarations] : settingsById()) {
        QStringList help;
        for (const auto& [problem, setting] : declarations) {
            if (withView || setting.isRule) {
                help << fill(Text::tr("%1: %2 (default %3)"), problem->id(), setting.title,
                             setting.valueIn({}));
            }
        }
        if (!help.isEmpty()) {
            flags.push_back({{id}, legalValuesOf(declarations), help.join("; ")});
        }
    }
    return flags;
}

Settings settingsFrom(Arguments& arguments) {
    Settings settings;
    const auto take = [&](const QString& flag, const QString& legalValues) {
        const auto takers = std::ranges::count_if(problemUis(), [&](const ProblemUi* problem) {
            return static_cast<bool>(problem->applySetting(flag, arguments.text(flag), settings));
        });
        if (arguments.has(flag) && takers == 0) {
            arguments.setValueError(flag, legalValues);
        }
    };
    for (const auto& [id, declarations] : settingsById()) {
        take(id, legalValuesOf(declarations));
    }
    take(mistakeSetting,
         byProblem([&](const ProblemUi& problem) { return problem.mistakeIds(settings.method); }));
    return settings;
}

Outcome<> checkMistake(const ProblemUi& problem, Settings settings) {
    const QString mistake = toText(settings.comparison.mistake);
    if (const Outcome<> known = problem.applySetting(mistakeSetting, mistake, settings);
        !known && !mistake.isEmpty()) {
        return Failure{"--mistake: " + known.error().message};
    }
    return Done{};
}

Flags caseFlags() {
    return {{{"problem"}, "PROBLEM", Text::tr("Read the input as this problem, and skip detection")},
            {{"case"}, "N", Text::tr("The number of the case to use, counting from 1")},
            {{"select"}, "A,B", Text::tr("The cell to select: row and column, or x and y on a chart")}};
}

Flags viewFlags() {
    return {{{"step"}, "N|end", Text::tr("The step of the timeline; 0 is the start")},
            {{"track"}, "NAME", fill(Text::tr("The timeline to show (%1)"), byProblem([](const ProblemUi& p) {
                                         return idsOf(p.tracks());
                                     }))},
            {{"show"},
             "LAYERS",
             fill(Text::tr("Layers to show, separated by commas (%1)"), byProblem(&ProblemUi::layerIds))},
            {{"hide"}, "LAYERS", Text::tr("Layers to hide")},
            {{"zoom"},
             "FACTOR",
             Text::tr("Zoom in on the selected cell, or follow the current step if none is selected")},
            {{"mistake"}, "ID", Text::tr("Show a common mistake beside the correct solution")},
            {{"code-language"}, idsOf(codeLanguages()).join('|'), Text::tr("The language of the code")},
            {{"theme"}, idsOf(themeOptions()).join('|'), Text::tr("The colour theme")}};
}

OpenRequest openRequestFrom(Arguments& arguments) {
    const ProblemUi* problem =
        arguments.has("problem") ? arguments.problem(arguments.text("problem")) : nullptr;
    OpenRequest opening{problem ? &problem->engine() : nullptr,
                        arguments.number("case", {1, maxCases}).value_or(1) - 1};
    ViewState& view = opening.view.base;
    view.settings = settingsFrom(arguments);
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
        arguments.setValueError("step", Text::tr("a step from 0, or “end”"));
    }
    if (arguments.has("zoom")) {
        view.camera = {arguments.text("zoom").toDouble(), {}, !opening.view.select};
        opening.view.centresOnSelection = true;
        if (!(view.camera.zoom >= 1 && view.camera.zoom <= 1e6)) {
            arguments.setValueError("zoom", Text::tr("a number from 1 to 1000000"));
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
