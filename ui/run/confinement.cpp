#include "ui/run/confinement.h"

#include "ui/base/platform/platform.h"
#include "ui/base/text.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace stepboard {
namespace {

/// Returns bubblewrap's arguments that show the system's folders. A link is used where it can be, as it costs
/// less than a mount on each run.
QStringList systemView() {
    QStringList commandLine;
    const QFileInfoList folders = QDir("/").entryInfoList({"usr", "bin", "lib", "lib64"});
    for (const QFileInfo& entry :
         folders + QDir("/etc").entryInfoList({"alternatives", "ld.so.cache", "java*"})) {
        const bool isLink = entry.isSymLink() && entry.symLinkTarget().startsWith("/usr/");
        commandLine << (isLink ? "--symlink" : "--ro-bind-try")
                    << (isLink ? entry.symLinkTarget() : entry.filePath()) << entry.filePath();
    }
    return commandLine;
}

bool isRefusedByAppArmor() {
    QFile setting("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
    return setting.open(QFile::ReadOnly) && setting.read(1) == "1";
}

} // namespace

Outcome<> canConfine() {
    const auto cannot = [](const QString& cause) {
        return Failure{fill(Text::tr("programs cannot be run in a sandbox here: %1"), cause),
                       Failure::Kind::System};
    };
    if (QSysInfo::kernelType() != "linux") {
        return cannot(Text::tr("the sandbox needs Linux"));
    }
    if (QStandardPaths::findExecutable("bwrap").isEmpty()) {
        return cannot(Text::tr("install the package bubblewrap"));
    }
    const Outcome<Run> run = runProcess({.command = {"/bin/true"}, .seconds = 10}, {}, {});
    if (run && run->end == Run::End::Exited) {
        return Done{};
    }
    if (isRefusedByAppArmor()) {
        return cannot(
            Text::tr("AppArmor forbids it. Install Stepboard's .deb, which has the profile that allows it"));
    }
    return cannot(fill(Text::tr("this system must allow user namespaces for bubblewrap (%1)"),
                       printable(run ? toText(run->errors).simplified() : run.error().message)));
}

bool stopsWritesWithoutSandbox() {
    const QTemporaryDir own;
    const QTemporaryDir other;
    const auto creates = [&](const QTemporaryDir& folder) {
        const QString path = folder.filePath("probe");
        const Outcome<Run> run = runProcess({.command = platform::commandThatCreates(path),
                                             .seconds = 10,
                                             .confinement = Confinement::None,
                                             .folder = own.path()},
                                            {}, {});
        return run && run->end != Run::End::TimedOut ? std::optional(QFileInfo::exists(path)) : std::nullopt;
    };
    // The first run shows that the command works, so that the second can fail only because it is stopped.
    return own.isValid() && other.isValid() && creates(own) == true && creates(other) == false;
}

QString risksWithoutSandbox(bool stopsWrites) {
    return stopsWrites
               ? Text::tr("A program can read your files and use the network. A test just now showed that it "
                          "cannot change your files, but that does not hold on a disk without permissions, "
                          "such as most USB sticks.")
               : Text::tr("Without a sandbox, a program can read, change and delete your files, and use the "
                          "network.");
}

QStringList sandboxCommandFor(const Invocation& invocation, const ScratchPaths& scratch) {
    static const QStringList system = systemView();
    QStringList commandLine =
        QStringList(QStandardPaths::findExecutable("bwrap")) +
        QProcess::splitCommand(u"--unshare-all --die-with-parent --cap-drop ALL --as-pid-1");
    commandLine += invocation.confinement == Confinement::Full ? system : QStringList{"--ro-bind", "/", "/"};
    commandLine << "--proc"
                << "/proc"
                << "--dev"
                << "/dev";
    for (const QString& path : invocation.visiblePaths + QStringList(platform::supervisorPath())) {
        commandLine << "--ro-bind-try" << path << path;
    }
    if (invocation.folder.isEmpty()) {
        // A disk of its own, in memory, bounds all that it writes.
        commandLine << "--size" << QString::number(maxWrittenMegabytes << 20) << "--tmpfs" << scratch.writable
                    << "--dir" << scratch.work;
    }
    for (const QString& path :
         invocation.folder.isEmpty() ? scratch.providedFiles : QStringList(invocation.folder)) {
        commandLine << "--bind" << path << path;
    }
    return commandLine + QProcess::splitCommand(u"--remount-ro /dev --remount-ro /proc --remount-ro / --");
}

QProcessEnvironment confinedEnvironment(const QStringList& visible) {
    QStringList folders;
    for (const QString& path : visible) {
        if (const QFileInfo file(path); file.isFile() && file.isExecutable()) {
            folders << file.path();
        }
    }
    QProcessEnvironment environment;
    environment.insert("PATH", (folders + QStringList{"/usr/bin", "/bin"}).join(':'));
    return environment;
}

QStringList pathsOfTool(const QString& path) {
    const QFileInfo real(QFileInfo(path).canonicalFilePath());
    const QDir prefix(QDir::cleanPath(real.path() + "/.."));
    // The home folder holds more than this tool, so there only what bears the tool's name is shown.
    const QString home = QDir::home().canonicalPath();
    const bool isShared = prefix.path() == home || prefix.path() == home + "/.local";
    const QString family = real.fileName().left(4);
    QStringList paths;
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "build.txt"}) {
        if (real.dir().dirName() != "bin") {
            break;
        }
        paths += isShared
                     ? mapToList<QStringList>(QDir(prefix.filePath(part)).entryInfoList({'*' + family + '*'}),
                                              &QFileInfo::filePath)
                     : QStringList(prefix.filePath(part));
    }
    paths << real.filePath();
    paths.removeDuplicates();
    paths.removeIf([](const QString& each) { return each.startsWith("/usr/") || !QFileInfo::exists(each); });
    return paths;
}

} // namespace stepboard
