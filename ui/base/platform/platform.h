#pragma once

#include "ui/base/outcome.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <cstdio>
#include <functional>

/// All that differs between operating systems. The build picks one source file of this folder.
namespace stepboard::platform {

struct Launch {
    QStringList command; ///< It starts with a full path.
    QString folder;
    std::array<QString, 3> streams; ///< The files for standard input, output and error.
    QStringList environment;
    double seconds = 0; ///< Of CPU time.
    int megabytes = 0;  ///< 0 for no limit.
    /// The command is a wrapper, which tells of a signal as a shell does.
    bool isWrapped = false;
};

struct Exit {
    int status = 0; ///< Or the signal.
    bool signalled = false;
    double seconds = 0;
    bool ranOutOfTime = false;
    bool overflowedStack = false;
};

/// Runs it with a large stack for as long as `mayGoOn`, which must not throw, and then ends all that it has
/// started. A failure gives only the system's reason.
Outcome<Exit> run(const Launch& launch, const std::function<bool()>& mayGoOn);

/// What checking must know of the tools here.
struct Toolbox {
    QStringList pythonNames; ///< The likeliest first.
    QString nativeFlags{};   ///< For GCC, so that a program runs as it did on the judge.
    QString sanitizerFlags{};
    QMap<QString, QString> packages{}; ///< What to install, where that is not Debian's name for it.
    bool hasWindowsLibrary = false;
    bool looksBesideItself = false; ///< A tool's folder may be put beside this program.
};
const Toolbox& toolbox();
/// Where tools are found that are not on the path. It looks each time, as one may just have been installed.
QStringList toolFolders();

/// Code page 949. What cannot be converted does not come back the same.
QString fromKoreanBytes(const QByteArray& bytes);
QByteArray toKoreanBytes(const QString& text);

/// The Qt platform plug-in that has fonts, and needs no display.
const char* pluginForExports();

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
