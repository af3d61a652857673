#include "ui/lesson/view_json.h"

#include "ui/base/text.h"
#include "ui/problems/problems.h"

#include <QJsonArray>

namespace stepboard {
namespace {

constexpr const char* programOutputSetting = "verdicts";
constexpr std::array<std::pair<const char*, bool VisibleParts::*>, 5> partKeys{
    {{"code", &VisibleParts::code},
     {"largePanels", &VisibleParts::largePanels},
     {"caption", &VisibleParts::caption},
     {"legend", &VisibleParts::legend},
     {"banner", &VisibleParts::banner}}};

/// Two problems may share a setting's name, and release 1 stored the values of both.
bool anyProblemTakes(const QString& id, const QString& value) {
    Settings ignored;
    return std::ranges::any_of(problemUis(), [&](const ProblemUi* problem) {
        return static_cast<bool>(problem->applySetting(id, value, ignored));
    });
}

void parseSettings(JsonFields fields, Slide& slide) {
    Settings& settings = slide.view.base.settings;
    for (const QString& id : fields.keys()) {
        if (const QString value = fields.takeString(id); !value.isEmpty()) {
            slide.unusedSettings[id] = value;
        }
    }
    // In this order: the rule decides what is a mistake, and each comparison goes before the one above.
    for (const Setting& setting : slide.problem->settings()) {
        const QString value = slide.unusedSettings.value(setting.id());
        const Outcome<> chosen = slide.problem->applySetting(setting.id(), value, settings);
        if (chosen) {
            slide.unusedSettings.remove(setting.id());
        } else if (!value.isEmpty() && !anyProblemTakes(setting.id(), value)) {
            fields.setError(setting.id(), chosen.error().message);
        }
    }
    if (slide.problem->applySetting(mistakeSetting, slide.unusedSettings.value(mistakeSetting), settings)) {
        slide.unusedSettings.remove(mistakeSetting);
    }
    if (const QString output = slide.unusedSettings.take(programOutputSetting); !output.isEmpty()) {
        settings.comparison.programOutput = std::make_shared<const std::string>(output.toStdString());
    }
}

} // namespace

void parseView(JsonFields fields, Slide& slide) {
    ViewRequest& request = slide.view;
    ViewState& view = request.base;
    parseSettings(fields.takeObject("settings"), slide);
    JsonFields layers = fields.takeObject("layers");
    for (const QString& name : layers.keys()) {
        view.layers[name.toStdString()] = layers.takeBool(name);
    }
    view.position.track = fields.takeString("track");
    if (const QJsonValue step = fields.take("step"); !step.isUndefined()) {
        request.step = step == "end" ? lastStep : step.toInteger(-1);
        fields.require(*request.step >= 0, "step", Text::tr("a step from 0, or “end”"));
    }
    if (const auto cell = fields.takePair("select")) {
        const auto whole = [](double number) { return static_cast<int>(std::clamp(number, -1.0, 1e9)); };
        request.select = {whole(cell->x()), whole(cell->y())};
    }
    view.camera = {fields.take("zoom", QJsonValue::Double).toDouble(1),
                   fields.takePair("centre").value_or(QPointF()), fields.takeBool("follow")};
    for (const auto& [key, part] : partKeys) {
        view.parts.*part = fields.take(key, QJsonValue::Bool).toBool(VisibleParts{}.*part);
    }
    view.parts.panels = fields.takeStrings("panels");
    view.codeLanguage = fields.take("codeLanguage", QJsonValue::String).toString(view.codeLanguage);
    fields.require(idsOf(codeLanguages()).contains(view.codeLanguage), "codeLanguage",
                   idsOf(codeLanguages()).join('|'));
    fields.finish();
}

QJsonObject viewJsonOf(const Slide& slide) {
    const ViewRequest& request = slide.view;
    const ViewState& view = request.base;
    QMap<QString, QString> text = slide.unusedSettings;
    text.insert(slide.problem->serializeSettings(view.settings));
    if (const auto& output = view.settings.comparison.programOutput) {
        text[programOutputSetting] = toText(*output);
    }
    QJsonObject settings;
    for (const auto& [id, value] : text.asKeyValueRange()) {
        settings[id] = value;
    }
    QJsonObject layers;
    for (const auto& [name, shown] : view.layers) {
        layers[toText(name)] = shown;
    }
    QJsonObject json;
    putUnlessDefault(json, "settings", settings, QJsonObject());
    putUnlessDefault(json, "layers", layers, QJsonObject());
    putUnlessDefault(json, "track", view.position.track, "");
    for (const auto& [key, part] : partKeys) {
        putUnlessDefault(json, key, view.parts.*part, VisibleParts{}.*part);
    }
    if (view.parts.panels) {
        json["panels"] = QJsonArray::fromStringList(*view.parts.panels);
    }
    putUnlessDefault(json, "codeLanguage", view.codeLanguage, ViewState{}.codeLanguage);
    putUnlessDefault(json, "follow", view.camera.follows, false);
    if (request.step) {
        json["step"] =
            *request.step == lastStep ? QJsonValue("end") : QJsonValue(static_cast<qint64>(*request.step));
    }
    if (request.select) {
        json["select"] = QJsonArray{request.select->first, request.select->second};
    }
    if (view.camera.zoom > 1) {
        json["zoom"] = view.camera.zoom;
        json["centre"] = QJsonArray{view.camera.centre.x(), view.camera.centre.y()};
    }
    return json;
}

} // namespace stepboard
