#include "ui/run/tools.h"

#include "ui/base/platform/platform.h"
#include "ui/base/text.h"
#include "ui/run/process.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <mutex>

namespace stepboard {
namespace {

/// Returns the groups of files that may be the tool, the likeliest group first.
QList<QStringList> candidatesFor(const ToolSpec& tool, const QString& firstFolder) {
    const QStringList folders = platform::toolFolders();
    QList<QStringList> groups;
    for (const QString& name : tool.names) {
        if (!firstFolder.isEmpty()) {
            groups << QStringList(QStandardPaths::findExecutable(name, {firstFolder}));
        }
        groups << QStringList(QStandardPaths::findExecutable(name));
        for (const QString& folder : folders) {
            groups.back() << QStandardPaths::findExecutable(name, {folder});
        }
    }
    for (QStringList& paths : groups) {
        paths.removeAll(QString());
        paths.removeDuplicates();
    }
    return groups;
}

/// Runs the probe, and returns nothing if the file only stands in for the real tool.
std::optional<FoundTool> probed(const QString& path, const QString& probe, const Progress& progress) {
    static const QRegularExpression version(R"(\d+(?:\.\d+)+|(?<=^javac )\d+)");
    const Outcome<Run> run = runProcess({.command = QStringList(path) + QProcess::splitCommand(probe),
                                         .seconds = 60,
                                         .megabytes = maxToolMegabytes,
                                         .environment = {"PYTHONUTF8=1"},
                                         .confinement = Confinement::None},
                                        {}, progress);
    // A real one says something.
    if (!run || run->end != Run::End::Exited || (run->output + run->errors).empty()) {
        return std::nullopt;
    }
    const QString said = toText(run->output + run->errors);
    const QFileInfo told(said.section('\n', 0, 0).trimmed());
    const bool showsPath = told.isAbsolute() && told.isExecutable();
    const QString number = version.match(showsPath ? said.section('\n', 1) : said).captured();
    // A sandbox shows /usr and the tool's own files, but not a link to it that lies elsewhere.
    const QString start = path.startsWith("/usr/") ? path : QFileInfo(path).canonicalFilePath();
    return FoundTool{showsPath ? told.filePath() : start,
                     (QFileInfo(path).baseName() + ' ' + number).trimmed(),
                     QVersionNumber::fromString(number)};
}

Outcome<FoundTool> findTool(const ToolSpec& tool, const QString& firstFolder, const Progress& progress) {
    static std::mutex mutex;
    static QHash<QString, FoundTool> known;
    const std::scoped_lock lock(mutex);
    FoundTool& found = known[firstFolder + '/' + tool.names.front()];
    if (QFileInfo::exists(found.path)) {
        return found;
    }
    for (const QStringList& group : candidatesFor(tool, firstFolder)) {
        std::vector<FoundTool> working;
        for (const QString& candidate : group) {
            if (const std::optional<FoundTool> real = probed(candidate, tool.versionArguments, progress)) {
                working.push_back(*real);
            }
        }
        if (!working.empty()) {
            return found = std::ranges::max(working, std::less(), &FoundTool::version);
        }
    }
    return Failure{
        fill(Text::tr("this program cannot be checked here, since no working %1 was found: install %2"),
             tool.names.front(), packageFor(tool)),
        Failure::Kind::System};
}

} // namespace

QString packageFor(const ToolSpec& tool) {
    const platform::ToolConfig& here = platform::toolConfig();
    const QString package = here.packages.value(tool.package, tool.package);
    return here.searchesProgramFolder ? fill(Text::tr("%1, or put its folder beside stepboard.exe"), package)
                                      : package;
}

Outcome<std::vector<FoundTool>> findTools(const std::vector<ToolSpec>& wanted, const Progress& progress) {
    std::vector<FoundTool> tools;
    for (const ToolSpec& each : wanted) {
        const Outcome<FoundTool> tool = findTool(
            each, tools.empty() ? QString() : QFileInfo(tools.front().path).canonicalPath(), progress);
        if (!tool) {
            return tool.error();
        }
        tools.push_back(*tool);
    }
    return tools;
}

} // namespace stepboard
