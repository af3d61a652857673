#include "ui/run/process.h"

#include "ui/base/platform/platform.h"
#include "ui/base/text.h"
#include "ui/run/confinement.h"

#include <QDeadlineTimer>
#include <QDirIterator>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace stepboard {
namespace {

constexpr qint64 maxOutput = qint64{maxOutputMegabytes} << 20;
constexpr qint64 maxWritten = qint64{maxWrittenMegabytes} << 20;
constexpr qint64 maxErrors = 16 << 10;

/// Keeps the start, which names a Java exception or a compile error, and the end, which names a Python one.
std::string endsOf(const QString& path, qint64 most) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly)) {
        return {};
    }
    if (file.size() <= most) {
        return file.read(file.size()).toStdString();
    }
    const QByteArray start = file.read(maxErrors / 2);
    file.seek(file.size() - maxErrors / 2);
    return (start + "\n…\n" + file.read(maxErrors / 2)).toStdString();
}

QStringList environmentOf(const Invocation& invocation, const QString& folder) {
    QProcessEnvironment all = invocation.confinement == Confinement::Full
                                  ? confinedEnvironment(invocation.visiblePaths)
                                  : platform::inheritedEnvironment();
    for (const char* name : {"TMPDIR", "TMP", "TEMP"}) {
        all.insert(name, QDir::toNativeSeparators(folder));
    }
    for (const QString& entry : invocation.environment) {
        all.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    return all.toStringList();
}

/// The files of one run. The streams are files and not pipes, so that a program that never reads holds
/// nothing up. They lie outside the program's folder, where it cannot put a link in their place.
class Scratch {
public:
    Outcome<> prepare(const ProvidedFiles& files, const std::string& input) {
        if (!root_.isValid() || !QDir().mkpath(workFolder())) {
            return scratchFolderError(root_.errorString());
        }
        for (const QString& name : files.inputs + files.outputs) {
            const QString path = QDir::cleanPath(QDir(workFolder()).absoluteFilePath(name));
            const bool isInput = files.inputs.contains(name);
            if (path.startsWith(writableFolder() + '/') && !offered_.contains(path) &&
                writeScratchFile(path, isInput ? QByteArrayView(input) : QByteArrayView())) {
                offered_ << path;
                outputs_ += isInput ? QStringList() : QStringList(path);
            }
        }
        return writeScratchFile(streams()[0], input);
    }

    /// Makes the trace's file and opens it, before the program could put something else in its place.
    Outcome<> openTrace() {
        trace_.setFileName(writableFolder() + "/trace");
        offered_ << trace_.fileName();
        const Outcome<> made = writeScratchFile(trace_.fileName(), {});
        return !made || trace_.open(QFile::ReadOnly | QFile::Unbuffered)
                   ? made
                   : scratchFolderError(trace_.errorString());
    }
    QString tracePath() const { return trace_.fileName(); }
    /// Hands over what has been added to the trace, and returns whether `take` wants more.
    bool readTrace(const std::function<bool(std::string_view)>& take) {
        constexpr qint64 chunk = 1 << 20;
        for (qint64 left = std::min(trace_.size(), maxWritten) - trace_.pos(); left > 0; left -= chunk) {
            if (const QByteArray bytes = trace_.read(std::min(left, chunk));
                !take({bytes.data(), static_cast<std::size_t>(bytes.size())})) {
                return false;
            }
        }
        return true;
    }

    QString writableFolder() const { return root_.filePath("files"); }
    /// It lies two levels down, so that a file such as `../input.txt` can be offered.
    QString workFolder() const { return writableFolder() + "/project/work"; }
    std::array<QString, 3> streams() const {
        return {root_.filePath("input"), root_.filePath("output"), root_.filePath("errors")};
    }
    const QStringList& offered() const { return offered_; }

    std::string output() const {
        std::string all = endsOf(streams()[1], maxOutput);
        for (const QString& path : outputs_) {
            all += endsOf(path, maxOutput);
        }
        return all;
    }

    /// Returns the error output, with paths in the scratch folder made relative, since each run has another
    /// folder. Node on Windows names a missing file by its full path.
    std::string errors() const {
        QByteArray all = QByteArray::fromStdString(endsOf(streams()[2], maxErrors));
        for (const char* relative : {"", "../", "../../"}) {
            const QString folder = QDir::cleanPath(workFolder() + '/' + relative) + '/';
            all.replace(QDir::toNativeSeparators(folder).toUtf8(), relative);
        }
        return all.toStdString();
    }

    bool holdsTooMuch() const {
        constexpr qint64 minFileSize = 4096;
        qint64 size = 0;
        for (QDirIterator files(writableFolder(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             size <= maxWritten && files.hasNext();) {
            size += std::max(minFileSize, files.nextFileInfo().size());
        }
        return size > maxWritten || QFileInfo(streams()[1]).size() > maxOutput ||
               QFileInfo(streams()[2]).size() > maxWritten;
    }

private:
    QTemporaryDir root_;
    QFile trace_;
    QStringList offered_;
    QStringList outputs_;
};

Run runOf(const Scratch& scratch, const platform::Exit& ended, bool isLate) {
    static const QRegularExpression stack("RecursionError|StackOverflowError|Maximum call stack size");
    static const QRegularExpression memory("MemoryError|bad_alloc|heap out of memory");
    Run run{.output = scratch.output(),
            .errors = scratch.errors(),
            .seconds = ended.seconds,
            .megabytes = ended.megabytes,
            .leftInputUnread = ended.leftInputUnread};
    if (scratch.holdsTooMuch() || ended.wroteTooMuch) {
        run.end = Run::End::OutputLimitExceeded;
    } else if (!ended.ranOutOfMemory && !ended.startedTooManyProcesses && (isLate || ended.ranOutOfTime)) {
        run.end = Run::End::TimedOut;
    } else if (ended.status != 0 || ended.ranOutOfMemory || ended.startedTooManyProcesses) {
        run.end = Run::End::Crashed;
        run.status = ended.status;
        run.signalled = ended.signalled;
        run.startedTooManyProcesses = ended.startedTooManyProcesses;
        run.overflowedStack = ended.overflowedStack || toText(run.errors).contains(stack);
        run.ranOutOfMemory = ended.ranOutOfMemory || toText(run.errors).contains(memory);
    }
    return run;
}

} // namespace

Failure scratchFolderError(const QString& cause) {
    return {fill(Text::tr("could not create a temporary folder: %1"), cause), Failure::Kind::System};
}

Outcome<> writeScratchFile(const QString& path, QByteArrayView bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes.data(), bytes.size()) < 0 || !file.flush()) {
        return scratchFolderError(file.errorString());
    }
    return Done{};
}

Outcome<Run> runProcess(const Invocation& invocation, const std::string& input, const Progress& progress) {
    Scratch scratch;
    if (const Outcome<> prepared = scratch.prepare(invocation.files, input); !prepared) {
        return prepared.error();
    }
    if (const Outcome<> opened = invocation.onTrace ? scratch.openTrace() : Done{}; !opened) {
        return opened.error();
    }
    const QString folder = invocation.folder.isEmpty() ? scratch.workFolder() : invocation.folder;
    platform::Launch launch{invocation.command, folder,
                            scratch.streams(),  environmentOf(invocation, folder),
                            invocation.seconds, invocation.megabytes};
    launch.writableFolder = invocation.folder.isEmpty() ? scratch.writableFolder() : invocation.folder;
    if (invocation.onTrace) {
        launch.environment << "STEPBOARD_TRACE=" + scratch.tracePath();
    }
    const auto readTrace = [&] { return !invocation.onTrace || scratch.readTrace(invocation.onTrace); };
    const QString name = launch.command.front();
    const auto cannotStart = [&name](const QString& cause) {
        return Failure{fill(Text::tr("%1 could not be started: %2"), name, cause), Failure::Kind::System};
    };
    if (QFileInfo(name).isRelative()) {
        launch.command.front() = QStandardPaths::findExecutable(name);
    }
    if (launch.command.front().isEmpty()) {
        return cannotStart(Text::tr("no such program was found"));
    }
    if (invocation.confinement != Confinement::None) {
        launch.sandbox = sandboxCommandFor(
            invocation, {scratch.writableFolder(), scratch.workFolder(), scratch.offered()});
    }
    // The clock only catches a program that sleeps, so it is far enough off for a busy machine.
    const QDeadlineTimer backstop(static_cast<qint64>((5 * invocation.seconds + 3) * 1000));
    bool isLate = false;
    const Outcome<platform::Exit> ended = platform::run(launch, [&] {
        isLate = backstop.hasExpired();
        return !isLate && !progress.cancelled() && !scratch.holdsTooMuch() && readTrace();
    });
    readTrace();
    progress.throwIfCancelled();
    return ended ? Outcome<Run>(runOf(scratch, *ended, isLate)) : cannotStart(ended.error().message);
}

} // namespace stepboard
