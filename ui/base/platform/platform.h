#pragma once

#include "ui/base/outcome.h"
#include "ui/base/platform/exit.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <cstdio>
#include <functional>

/// All that differs between operating systems. The build picks one source file of this folder.
namespace stepboard::platform {

/// A program to run, with its limits.
struct Launch {
    QStringList command; ///< It starts with a full path.
    QString folder;
    std::array<QString, 3> streams; ///< The files for standard input, output and error.
    QStringList environment;
    double seconds = 0; ///< Of CPU time.
    int megabytes = 0;  ///< Of resident memory.
    /// The command that sets up a sandbox, to which the rest is appended. Empty for none.
    QStringList sandbox{};
};

/// Runs a program with a large stack, until it ends, passes a limit or `mayGoOn` returns false, and then ends
/// all that it has started. `mayGoOn` must not throw. A failure gives only the system's reason.
Outcome<Exit> run(const Launch& launch, const std::function<bool()>& mayGoOn);

/// Returns the folder of this program. The first call must come while there is a `QCoreApplication`, which
/// the commands that need no display do without.
const QString& programFolder();

/// Returns the program that `run` starts first, which a sandbox must be able to see. Empty if none is used.
QString supervisorPath();

/// What checking must know of the tools here.
struct ToolConfig {
    QStringList pythonNames; ///< The likeliest first.
    QString nativeFlags{};   ///< For GCC, so that a program runs as it did on the judge.
    QString sanitizerFlags{};
    QMap<QString, QString> packages{}; ///< What to install, where that is not Debian's name for it.
    bool hasWindowsLibrary = false;
    bool lacksDevStdin = false;
    bool searchesProgramFolder = false; ///< A tool's folder may be put beside this program.
};
const ToolConfig& toolConfig();
/// Where tools are found that are not on the path. It looks each time, as one may just have been installed.
QStringList toolFolders();

/// Code page 949. What cannot be converted does not come back the same.
QString fromKoreanBytes(const QByteArray& bytes);
QByteArray toKoreanBytes(const QString& text);

/// The Qt platform plug-in that has fonts, and needs no display.
const char* headlessPlugin();

/// The standard streams then pass bytes unchanged.
void prepareStreams();
/// UTF-8, which a terminal shows rightly whatever its code page.
void write(std::FILE* stream, std::string_view text);

bool errorsGoToTerminal();

/// Call it before there is a second thread.
void prepareThreads();
/// Makes a limit on the size of files an ordinary failure to write, where it would end the program.
void surviveFileSizeLimit();
/// Calls `handler` for Ctrl+C and whatever else asks a command to end.
void onInterruption(void (*handler)(int signal));

/// For `main` to return, once all is saved and closed. It may end the program at once.
int finish(int status);
/// Ends the program as that would have, so that a script which runs it stops too.
[[noreturn]] void endByInterruption(int signal);

} // namespace stepboard::platform
