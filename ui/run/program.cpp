#include "ui/run/program.h"

#include "ui/base/text.h"
#include "ui/run/confinement.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace stepboard {
namespace {

constexpr double compileSeconds = 120;

template <typename Value>
Value orThrow(Outcome<Value> outcome) {
    if (!outcome) {
        throw CannotRun(outcome.error());
    }
    return std::move(*outcome);
}

/// Turns a command pattern into arguments. It splits before it fills in, so that no file name can add one.
QStringList commandOf(const QString& pattern, const QStringList& values) {
    QStringList commandLine = QProcess::splitCommand(pattern);
    for (QString& word : commandLine) {
        word = fillFromList(word, values);
    }
    return commandLine;
}

QString nameOfCopy(const SourceFile& source) {
    constexpr int longest = 80;
    for (const QString& pattern : source.language->fileNamePatterns) {
        const QRegularExpression naming(pattern, QRegularExpression::MultilineOption |
                                                     QRegularExpression::UseUnicodePropertiesOption);
        if (const QRegularExpressionMatch match = naming.match(source.withoutComments()); match.hasMatch()) {
            return match.captured(1).left(longest);
        }
    }
    return "Main";
}

/// Returns the source in UTF-8. A line that declares its encoding, as Python has, says so too.
QByteArray bytesOfCopy(const SourceFile& source) {
    static const QRegularExpression declaredEncoding(R"(\A(.*\n)?[ \t]*#.*?coding[:=][ \t]*\K[-\w.]+)");
    return QString(source.text).replace(declaredEncoding, "utf-8").toUtf8();
}

QByteArray resourceAt(const QString& path) {
    QFile file(":/" + path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns the compiled class to start: of those with a `main`, the one with this name, or else the first.
QString mainClassIn(const QDir& folder, const QString& name) {
    const QByteArray constant("\1\0\4main", 7);
    QStringList found;
    for (QDirIterator files(folder.path(), {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (QFile file(files.next()); file.open(QFile::ReadOnly) && file.readAll().contains(constant)) {
            found << folder.relativeFilePath(file.fileName()).section('.', 0, -2).replace('/', '.');
        }
    }
    found.sort();
    std::ranges::stable_partition(found, [&](const QString& each) { return each.section('.', -1) == name; });
    return found.value(0, name);
}

} // namespace

Program::Program(SourceFile source, const RunLimits& limits, const Progress& progress,
                 const BuildOptions& options)
    : source_(std::move(source)), folder_(std::make_shared<QTemporaryDir>()) {
    const Language& language = *source_.language;
    const std::vector<FoundTool> tools = orThrow(findTools(language.tools, progress));
    if (!folder_->isValid()) {
        throw CannotRun(scratchFolderError(folder_->errorString()));
    }
    tool_ = tools.front().title;
    setLimits(limits, language.allowance);
    // Messages in English, which can be explained, and sets in the same order on every run.
    invocation_.environment << QStringList{"LC_ALL=C.UTF-8", "LANGUAGE=en", "PYTHONHASHSEED=0",
                                           "PYTHONUTF8=1", "ASAN_OPTIONS=detect_leaks=0:handle_abort=1"};
    invocation_.confinement = limits.isConfined ? Confinement::Full : Confinement::None;
    invocation_.visiblePaths << folder_->path();
    for (const FoundTool& tool : tools) {
        invocation_.visiblePaths << pathsOfTool(tool.path);
    }
    if (!limits.isConfined) {
        // A compiler that is not on the path finds its own libraries only if it is put there.
        invocation_.environment << "PATH=" + QDir::toNativeSeparators(QFileInfo(tools.front().path).path()) +
                                       QDir::listSeparator() + qEnvironmentVariable("PATH");
    }
    const QString name = nameOfCopy(source_);
    copyName_ = name + '.' + language.extensions.front();
    writeFile(copyName_, bytesOfCopy(source_));
    for (const QString& helper : language.helperFiles) {
        writeFile(QFileInfo(helper).fileName(), resourceAt(helper));
    }
    QStringList builds =
        options.usesSanitizers ? QStringList(language.sanitizedBuild) : language.buildCommands;
    if (options.windowsHeaders) {
        for (const QString& header : *options.windowsHeaders + QStringList("visual_studio.h")) {
            writeFile("stubs/" + header, resourceAt("run/visual_studio.h"));
        }
        for (QString& build : builds) {
            build += " -fpermissive -I%2/stubs -include visual_studio.h";
        }
    }
    const auto paths = mapToList<QStringList>(tools, &FoundTool::path);
    // A build gets relative paths, since MinGW's linker can fail on a folder whose name is not ASCII.
    compile(builds, QStringList{copyName_, ".", {}, heapMegabytes()} + paths, progress);
    invocation_.command =
        commandOf(language.runCommand, QStringList{folder_->filePath(copyName_), folder_->path(),
                                                   mainClassIn(folder_->path(), name), heapMegabytes()} +
                                           paths);
}

Program::Program(QStringList command, const RunLimits& limits) {
    if (command.isEmpty() || command.front().isEmpty()) {
        throw CannotRun({Text::tr("expected a command to run")});
    }
    for (QString& word : command) {
        const bool isOnPath = &word == &command.front() && !word.contains('/') &&
                              !QStandardPaths::findExecutable(word).isEmpty();
        if (!isOnPath && QFileInfo::exists(word)) {
            word = QFileInfo(word).absoluteFilePath();
        }
    }
    invocation_.command = command;
    invocation_.confinement = limits.isConfined ? Confinement::ReadsUserFiles : Confinement::None;
    setLimits(limits, largestAllowance());
    invocation_.environment << "JDK_JAVA_OPTIONS=-XX:+UseSerialGC -Xmx" + heapMegabytes() + 'm'
                            << "NODE_OPTIONS=--max-old-space-size=" + heapMegabytes();
}

void Program::setLimits(const RunLimits& limits, LimitAllowance allowance) {
    constexpr double slowPcFactor = 2;
    judgeLimits_ = allowance.appliedTo(limits.judge);
    invocation_.seconds = limits.seconds.value_or(slowPcFactor * judgeLimits_.seconds);
    invocation_.megabytes = limits.megabytes.value_or(judgeLimits_.megabytes);
    invocation_.environment << "PYPY_GC_MAX=" + heapMegabytes() + "MB"
                            << "PYPY_GC_NURSERY=4MB";
}

QString Program::heapMegabytes() const {
    constexpr int restOfRuntime = 88;
    return QString::number(std::max({invocation_.megabytes - restOfRuntime, invocation_.megabytes / 2, 8}));
}

void Program::writeFile(const QString& name, QByteArrayView bytes) const {
    orThrow(writeScratchFile(folder_->filePath(name), bytes));
}

void Program::compile(const QStringList& builds, const QStringList& values, const Progress& progress) {
    Invocation compiler = invocation_;
    compiler.seconds = compileSeconds;
    compiler.megabytes = maxToolMegabytes;
    compiler.folder = folder_->path();
    compiler.environment << "TMP=."
                         << "TEMP=.";
    for (const QString& build : builds) {
        compiler.command = commandOf(build, values);
        const Run built = orThrow(runProcess(compiler, {}, progress));
        const QString said = withOriginalFileName(built.errors + built.output);
        compiles_ = built.end == Run::End::Exited;
        // Keep the messages of the language standard that gives the fewest errors.
        if (compiles_ || &build == &builds.front() ||
            (said.contains(source_.name) && said.count("error") < compilerOutput_.count("error"))) {
            compilerOutput_ = said;
        }
        if (built.end != Run::End::Crashed) {
            return;
        }
    }
}

QString Program::withOriginalFileName(const std::string& messages) const {
    return toText(messages)
        .remove('\r')
        .remove(folder_->path() + '/')
        .remove(QDir::toNativeSeparators(folder_->path() + '/'))
        .replace(copyName_, source_.name);
}

Program Program::withFiles(ProvidedFiles files) const {
    Program offered = *this;
    offered.invocation_.files = std::move(files);
    return offered;
}

Run Program::run(const std::string& input, const Progress& progress) const {
    Run run = orThrow(runProcess(invocation_, input, progress));
    if (folder_) {
        run.errors = withOriginalFileName(run.errors).toStdString();
    } else if (run.errors.starts_with("NOTE: Picked up JDK_JAVA_OPTIONS")) {
        run.errors.erase(0, run.errors.find('\n') + 1);
    }
    return run;
}

Run Program::runTraced(const std::string& input, int maxSteps, int reach,
                       std::function<bool(std::string_view)> onTrace, const Progress& progress) const {
    Program traced = *this;
    traced.invocation_.onTrace = std::move(onTrace);
    traced.invocation_.environment << "STEPBOARD_SOURCE=" + folder_->filePath(copyName_)
                                   << "STEPBOARD_STEPS=" + QString::number(maxSteps)
                                   << "STEPBOARD_REACH=" + QString::number(reach)
                                   << "XDG_CACHE_HOME=" +
                                          folder_->path(); // gdb warns if it has no such folder.
    return traced.run(input, progress);
}

Runner Program::runner(const Progress& progress) const {
    return [program = *this, &progress,
            known = std::make_shared<std::map<std::string, Run>>()](const std::string& input) {
        if (!known->contains(input)) {
            known->emplace(input, program.run(input, progress));
        }
        return known->at(input);
    };
}

} // namespace stepboard
