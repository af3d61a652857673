#pragma once

#include "tests/support/inputs.h"
#include "ui/base/text.h"
#include "ui/export/export.h"
#include "ui/problems/problems.h"
#include "ui/scene/framed_scene.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>

namespace stepboard::testing {

/// Pairs of a setting's id and its value, written as on the command line and applied in order.
using SettingValues = std::vector<std::pair<QString, QString>>;

inline Settings settingsOf(const ProblemUi& problem, const SettingValues& words) {
    Settings settings;
    for (const auto& [id, value] : words) {
        if (!problem.applySetting(id, value, settings)) {
            throw std::invalid_argument("no such setting: " + id.toStdString());
        }
    }
    return settings;
}

/// Returns the default settings, and then each other option of each setting on its own.
inline std::vector<SettingValues> variantsOf(const ProblemUi& problem) {
    std::vector<SettingValues> variants(1);
    for (const Setting& setting : problem.settings()) {
        for (const QString& value :
             setting.options.empty() ? QStringList("0") : idsOf(setting.options).mid(1)) {
            variants.push_back({{setting.id(), value}});
        }
    }
    return variants;
}

inline ScenePtr sceneOf(const ProblemUi& problem, const AnyInput& input, const Settings& settings = {}) {
    return problem.solve(input, settings.method, settings.comparison, {});
}

inline ScenePtr sceneOf(const std::string& slashed, const SettingValues& words = {}) {
    const ParsedText parsed = readText(lines(slashed));
    const ProblemUi& problem = uiOf(*parsed.problem);
    return sceneOf(problem, parsed.cases.at(0).input, settingsOf(problem, words));
}

inline ScenePtr firstExample(const ProblemUi& problem) {
    return sceneOf(problem.exampleText(problem.examples().front().id));
}

inline ViewState viewAt(const Scene& scene, Step step, const QString& track = {}) {
    return scene.clamped({.position = {track, step}});
}

inline QImage imageOf(const ScenePtr& scene, const ViewState& view, QSize size = {800, 600}) {
    return Sheets{.makeSheet = {}, .size = size}.image({std::make_shared<FramedScene>(scene), view});
}

/// Returns every string that the figure draws at this size. It paints on a single pixel, to be fast.
std::vector<DrawnText> textsOn(const Figure& figure, const ViewState& view, QSize size = {1920, 1080},
                               int smallest = metrics::minFontSize);
/// Returns all the text that the scene draws, with a line for each string.
QString allTextOn(const ScenePtr& scene, const ViewState& view, QSize size = {1920, 1080});

/// Returns the bytes of a file, or none if it cannot be opened.
inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// Writes a file and returns its path. Throws if that fails.
inline QString writeTestFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
    return path;
}

inline QByteArray bytesOf(const std::string& slashed) {
    return QByteArray::fromStdString(lines(slashed));
}

struct Output {
    int status = -1; ///< -1 if the program crashed or did not finish.
    QByteArray out;
    QString errors;
};

/// Runs a program with `input` as its standard input, and waits up to 15 minutes for it. `path` is its
/// `PATH`.
Output execute(const QString& program, const QStringList& arguments, const QByteArray& input = {},
               const QString& path = qEnvironmentVariable("PATH"));
/// Returns `PATH` without the folders that hold this tool.
QString pathWithout(const QString& tool);

inline bool isInstalled(const QString& tool) {
    return !QStandardPaths::findExecutable(tool).isEmpty();
}

inline bool isUnix() {
    return QSysInfo::kernelType() != "winnt";
}

/// Returns whether the Korean translation is built in. It is not in a build without Qt's Linguist tools.
inline bool hasKoreanTranslation() {
    return QFile::exists(":/translations/stepboard_ko.qm");
}

} // namespace stepboard::testing
