#include "ui/scene/problem_ui.h"

#include "ui/base/text.h"

#include <QFile>

namespace stepboard {

std::vector<Option> codeLanguages() {
    return {{"cpp", "C++"}, {"py", "Python"}, {"java", "Java"}};
}

std::pair<QString, QString> ProblemUi::coordinateNames() const {
    return {Text::tr("Row"), Text::tr("Column")};
}

QString ProblemUi::id() const {
    return toText(engine().id());
}

QString ProblemUi::title() const {
    return name() + " · BOJ " + QString::number(engine().judgeNumber());
}

Outcome<> ProblemUi::applySetting(const QString& id, const QString& value, Settings& chosen) const {
    if (id == mistakeSetting) {
        if (!mistakeIds(chosen.method).contains(value)) {
            return Failure{expectedButFound(mistakeIds(chosen.method).join('|'), value)};
        }
        chosen.comparison.mistake = value.toStdString();
        return Done{};
    }
    QStringList ids;
    for (const Setting& setting : settings()) {
        ids << setting.id();
        if (setting.id() != id) {
            continue;
        }
        if (!setting.store(value, chosen)) {
            return Failure{expectedButFound(setting.legalValues(), value)};
        }
        // One tail rule is a mistake only under the other.
        if (!mistakeIds(chosen.method).contains(toText(chosen.comparison.mistake))) {
            chosen.comparison.mistake.clear();
        }
        return Done{};
    }
    return Failure{expectedButFound((ids << mistakeSetting).join('|'), id)};
}

QMap<QString, QString> ProblemUi::serializeSettings(const Settings& chosen) const {
    QMap<QString, QString> text;
    for (const Setting& setting : settings()) {
        if (setting.valueIn(chosen) != setting.valueIn({})) {
            text[setting.id()] = setting.valueIn(chosen);
        }
    }
    if (const QString mistake = toText(chosen.comparison.mistake);
        mistakeIds(chosen.method).contains(mistake)) {
        text[mistakeSetting] = mistake;
    }
    return text;
}

QStringList ProblemUi::layerIds() const {
    return mapToList<QStringList>(layers(), [](const LayerOption& option) { return toText(option.layer.id); })
           << toText(answerLayer.id);
}

QStringList ProblemUi::mistakeIds(const Method& method) const {
    return mapToList<QStringList>(engine().checking().mistakes(method),
                                  [](const KnownMistake& mistake) { return toText(mistake.id); });
}

std::vector<Setting> ProblemUi::ruleSettings() const {
    std::vector<Setting> rules = settings();
    std::erase_if(rules, [](const Setting& setting) { return !setting.isRule; });
    return rules;
}

Settings ProblemUi::settingsForMistake(std::string_view mistake, const Method& method) const {
    Settings showing = mistakeText(mistake).shownWith;
    for (const Setting& rule : ruleSettings()) {
        rule.store(rule.valueIn({method}), showing);
    }
    showing.comparison.mistake = mistake;
    return showing;
}

std::string ProblemUi::exampleText(const QString& example) const {
    QFile file(resource("examples/" + example + ".txt"));
    return file.open(QFile::ReadOnly | QFile::Text) ? file.readAll().toStdString() : std::string();
}

} // namespace stepboard
