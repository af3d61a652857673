#pragma once

#include "ui/base/outcome.h"
#include "ui/base/platform/exit.h"

#include <QMap>
#include <QProcessEnvironment>
#include <QStringList>

#include <array>
#include <cstdio>
#include <functional>

/// All that differs between operating systems. The build picks the source files of one system.
namespace stepboard::platform {

/// A program to run, with its limits.
struct Launch {
    QStringList command;            ///< It starts with a full path.
    QString folder;                 ///< The working directory.
    std::array<QString, 3> streams; ///< The files for standard input, output and error.
    QStringList environment;
    double seconds = 0; ///< Of CPU time.
    int megabytes = 0;  ///< Of resident memory.
    /// The command that sets up a sandbox, to which the rest is appended. Empty for none.
    QStringList sandbox{};
    QString writableFolder{}; ///< On Windows, the one folder that it may change.
};

/// Runs a program with a large stack, until it ends, exceeds a limit or `mayGoOn` returns false. It then
/// kills every process that the program started. `mayGoOn` is polled, and must not throw. Fails if the
/// program cannot be started, with only the system's reason as the message.
Outcome<Exit> run(const Launch& launch, const std::function<bool()>& mayGoOn);

/// Returns the folder of Stepboard's executable. The first call must come while a `QCoreApplication` exists;
/// later calls need none.
const QString& programFolder();

/// Returns the path of `stepboard-supervisor`, which `run` starts as the program's parent, and which a
/// sandbox must therefore be able to see. Empty on Windows, where none is used.
QString supervisorPath();

/// What a language's tool needs on this system, so that a program runs as it did on the judge.
struct ToolExtras {
    QString arguments{}; ///< `%2` stands for the source's folder.
    QStringList files{}; ///< Files of `resources` that are put beside the source.
};

/// How compilers and interpreters differ on this operating system.
struct ToolConfig {
    QStringList pythonNames; ///< The likeliest first.
    ToolExtras gcc{};
    ToolExtras python{};
    ToolExtras node{};
    QString sanitizerFlags{};           ///< For GCC, to build with the sanitizers that this system has.
    QMap<QString, QString> packages{};  ///< What to install here, by Debian's name, where it differs.
    bool hasWindowsLibrary = false;     ///< Windows-only C code compiles here, unlike on the judge.
    bool searchesProgramFolder = false; ///< A tool's folder may be put beside Stepboard.
};
const ToolConfig& toolConfig();
/// Returns the usual folders of tools that are not on the path; only Windows has any. It looks each time, as
/// a tool may just have been installed.
QStringList toolFolders();

/// Returns the user's environment variables that a program gets outside a full sandbox. On Windows these are
/// only the few that its tools need.
QProcessEnvironment inheritedEnvironment();
/// Returns a command of the system's own that creates an empty file.
QStringList commandThatCreates(const QString& path);

/// Convert from and to code page 949. They report no errors: to find one, convert back and compare.
QString fromKoreanBytes(const QByteArray& bytes);
QByteArray toKoreanBytes(const QString& text);

/// Returns the name of the Qt platform plug-in that has fonts and needs no display.
const char* headlessPlugin();

/// Makes the standard streams pass bytes unchanged, with no conversion of line ends.
void prepareStreams();
/// Writes UTF-8 text to a stream, so that a terminal shows it correctly whatever its code page.
void write(std::FILE* stream, std::string_view text);

/// Returns whether standard error is a terminal.
bool errorsGoToTerminal();

/// Makes all threads share one malloc arena with glibc, to save memory. With MinGW, turns off Qt's JIT for
/// regular expressions, which frees a wrong address when a thread ends. Call it before there is a second
/// thread.
void prepareThreads();
/// Makes exceeding a limit on file size (`ulimit -f`) an ordinary write error, instead of ending the program.
void surviveFileSizeLimit();
/// Installs `handler` for Ctrl+C and for whatever else asks a command to end.
void onInterruption(void (*handler)(int signal));

/// Returns `status` for `main` to return. On Windows it ends the program at once, so call it only after
/// everything is saved and closed.
int finish(int status);
/// Ends the program as the signal would have without a handler, so that a script that runs it stops too.
[[noreturn]] void endByInterruption(int signal);

} // namespace stepboard::platform
