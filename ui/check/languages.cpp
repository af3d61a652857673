#include "ui/check/languages.h"

#include "ui/base/platform/platform.h"
#include "ui/base/text.h"
#include "ui/check/process.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <mutex>

namespace stepboard {
namespace {

/// The flags are the judge's, with less memory for Java.
std::vector<Language> makeLanguages() {
    const QString slashes = R"(//.*|/\*[\s\S]*?\*/)";
    const platform::Toolbox& here = platform::toolbox();
    const QString native = "%4 %1 -o %2/program.exe -lm -DONLINE_JUDGE -DBOJ " + here.nativeFlags + ' ';
    const QString watched = native + "-g -Wall -D_GLIBCXX_ASSERTIONS " + here.sanitizerFlags + ' ';
    const std::pair<QString, QString> noPause{R"((?i)\bsystem\s*\(\s*"\K(?:pause|cls)[^"\n]*)", "exit 1"};
    const QString machine = "%5 -Xmx1g -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "
                            "-DONLINE_JUDGE=1 -DBOJ=1 ";
    const QString publicType =
        R"(public\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s+([\w$]+))";
    const Executable java{{"java"}, "-version", "default-jdk"};
    const auto compiled = [&](const QStringList& endings, const QStringList& compilers,
                              const QStringList& standards) {
        return Language{.endings = endings,
                        .tools = {{compilers, "--version", compilers.front()}},
                        .builds = QStringList(standards).replaceInStrings("-std", native + "-O2 -std"),
                        .run = "%2/program.exe",
                        .inquest = watched + standards.front(),
                        .seconds = 2,
                        .megabytes = 1024,
                        .remarks = slashes,
                        .silencer = "0 && ",
                        .standIns = {noPause}};
    };
    return {
        compiled({"c"}, {"gcc", "clang", "cc"}, {"-std=gnu11"}),
        compiled({"cpp", "cc", "cxx"}, {"g++", "clang++", "c++"},
                 {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"}),
        {.endings = {"py"},
         .tools =
             {{here.pythonNames,
               R"py(-c "import os, sys; assert sys.version_info[0] == 3; print(os.path.realpath(sys.executable))")py",
               "python3"}},
         .builds =
             {R"py(%4 -c "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')" %1)py"},
         .run = "%4 -B %1",
         .megabytes = 1024,
         .remarks = R"(#.*|"""[\s\S]*?"""|'{3}[\s\S]*?'{3})",
         .silencer = "0 and ",
         .startCost = 1},
        {.endings = {"java"},
         .tools = {{{"javac"}, "-version", "default-jdk"}, java},
         .builds = {"%4 -J-Duser.language=en -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -d "
                    "%2 %1"},
         .run = machine + "-cp %2 %3",
         .remarks = slashes,
         .silencer = "if (false) ",
         .naming = {"^" + publicType, publicType},
         .startCost = 3},
        {.endings = {"js"},
         .tools = {{{"node", "nodejs"}, "-p process.execPath", "nodejs"}},
         .builds = {"%4 --check %1"},
         .run = "%4 --max-old-space-size=1024 --stack-size=65536 %1",
         .remarks = slashes,
         .silencer = ";0 && ",
         .standIns = {{R"((?<!Stream\()(["'`])/dev/stdin\1)", "0"}, {R"(\bprocess\.platform\b)", "'linux'"}},
         .startCost = 2},
        {.endings = {"kt"},
         .tools = {{{"kotlinc"}, "-version", "kotlin"}, java},
         .builds = {"%4 -J-Djava.io.tmpdir=%2 -include-runtime -d %2/program.jar %1"},
         .run = machine + "-jar %2/program.jar",
         .remarks = slashes,
         .silencer = "if (false) ",
         .startCost = 4},
    };
}

const std::vector<Language>& languages() {
    static const std::vector<Language> all = makeLanguages();
    return all;
}

QStringList candidatesFor(const Executable& tool) {
    const QStringList folders = platform::toolFolders();
    QStringList paths;
    for (const QString& name : tool.names) {
        paths << QStandardPaths::findExecutable(name);
        for (const QString& folder : folders) {
            paths << QStandardPaths::findExecutable(name, {folder});
        }
    }
    paths.removeAll(QString());
    return paths;
}

/// Empty if it only stands in for the real one.
QString probed(const QString& path, const QString& probe, const Progress& progress) {
    constexpr double seconds = 60;
    const Outcome<Run> run = runProcess({.command = QStringList(path) + QProcess::splitCommand(probe),
                                         .seconds = seconds,
                                         .environment = {"PYTHONUTF8=1"}},
                                        {}, progress);
    // A real one says something.
    if (!run || run->end != Run::End::Exited || (run->output + run->errors).empty()) {
        return {};
    }
    const QFileInfo told(toText(run->output).trimmed());
    return told.isAbsolute() && told.isExecutable() ? told.filePath() : path;
}

QString whatToInstall(const Executable& tool) {
    const platform::Toolbox& here = platform::toolbox();
    const QString package = here.packages.value(tool.toInstall, tool.toInstall);
    return fill(Text::tr("this program cannot be checked here, since no working %1 was found: install %2"),
                tool.names.front(),
                here.looksBesideItself ? fill(Text::tr("%1, or put its folder beside stepboard.exe"), package)
                                       : package);
}

Outcome<QString> findTool(const Executable& tool, const Progress& progress) {
    static std::mutex mutex;
    static QHash<QString, QString> found;
    const std::scoped_lock lock(mutex);
    QString& path = found[tool.names.front()];
    if (QFileInfo::exists(path)) {
        return path;
    }
    for (const QString& candidate : candidatesFor(tool)) {
        path = probed(candidate, tool.probe, progress);
        if (!path.isEmpty()) {
            return path;
        }
    }
    return Failure{whatToInstall(tool), Failure::Kind::System};
}

} // namespace

const Language* languageOf(const QString& path) {
    const auto found = std::ranges::find_if(
        languages(), [ending = QFileInfo(path).suffix().toLower()](const Language& language) {
            return language.endings.contains(ending);
        });
    return found == languages().end() ? nullptr : &*found;
}

QString programPatterns() {
    QStringList endings;
    for (const Language& language : languages()) {
        endings << language.endings;
    }
    return "*." + endings.join(" *.");
}

Outcome<QStringList> findTools(const Language& language, const Progress& progress) {
    QStringList paths;
    for (const Executable& tool : language.tools) {
        const Outcome<QString> path = findTool(tool, progress);
        if (!path) {
            return path.error();
        }
        paths << *path;
    }
    return paths;
}

} // namespace stepboard
